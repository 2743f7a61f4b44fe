package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Tally;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The reactions that interrupt another's turn: attacks of opportunity, and readied attacks. They are automatic, so no command ever pauses. */
final class Opportunities {
    private final Play play;
    private final World world;

    Opportunities(Play play) {
        this.play = play;
        world = play.world();
    }

    /** Gives an attack to each enemy that threatens a creature and that {@code which} accepts. */
    void provoke(Actor actor, Situation doing, Predicate<Actor> which) {
        if (doing.flagged(Flag.NEVER_PROVOKES)) {
            return;
        }
        for (Actor foe : Threats.at(world, actor, actor.at())) {
            if (!actor.isDown()
                    && foe.canAct()
                    && !Cover.between(world, foe.area(), actor.area(), true, foe)
                    && which.test(foe)) {
                foe.tallies().add(Tally.Sort.OPPORTUNITIES, "", 1);
                play.react(() -> seize(foe, actor));
            }
        }
    }

    /** With the manoeuvre that it has chosen, where that would work; otherwise with its weapon. */
    private void seize(Actor foe, Actor actor) {
        Ref<Action> ref = foe.onOpportunity();

        Optional<Action> manoeuvre = world.module()
                .find(Kind.ACTION, ref)
                .filter(action -> action.manoeuvre()
                        && ActionRules.locked(world, foe, ref).isEmpty()
                        && ActionRules.misaimed(world, foe, ref, actor.at(), Optional.empty())
                                .isEmpty());
        if (manoeuvre.isEmpty()) {
            new Blows(play, foe).single(actor, Set.of(Circumstance.OPPORTUNITY));
            return;
        }
        Source source = ActionRules.source(world, foe, ref).plus(Circumstance.OPPORTUNITY);
        play.emit(new Incident.OpportunitySeized(foe.id()));
        ActionSpending.countUse(play, source, ref, manoeuvre.get());
        new Delivery(play, source, Optional.empty()).land(manoeuvre.get(), actor.at());
    }

    /** Lets those who were waiting for this strike first. Each then acts just before it from now on. */
    void readied(Actor actor, Ready.Cue cue) {
        for (Actor foe : world.fighters()) {
            if (foe.tallies().has(Tally.Sort.READIED, cue)
                    && foe.opposes(actor)
                    && foe.canAct()
                    && !actor.isDown()
                    && Odds.choose(world, foe, foe.at(), actor).isPresent()) {
                foe.tallies().clear(Tally.Sort.READIED);
                play.emit(new Incident.ReadiedAttackMade(foe.id()));
                world.setBattle(world.battle()
                        .map(fight -> fight.slot(actor.id()).isPresent()
                                ? fight.moving(foe.id(), actor.id(), false)
                                : fight));
                play.react(() -> new Blows(play, foe).single(actor, Set.of()));
            }
        }
    }
}
