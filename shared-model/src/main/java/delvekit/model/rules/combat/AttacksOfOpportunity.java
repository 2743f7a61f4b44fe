package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.magic.Action;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionRules;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.Cover;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Threats;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Incident;
import delvekit.model.rules.ReadyTrigger;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Situation;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The reactions that interrupt another's turn: attacks of opportunity, and readied attacks. They are automatic, so no command ever pauses. */
public final class AttacksOfOpportunity {
    private final Resolution resolution;
    private final World world;

    public AttacksOfOpportunity(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    /** Gives an attack to each enemy that threatens a creature and that {@code which} accepts. */
    public void provoke(Actor actor, Situation doing, Predicate<Actor> which) {
        if (doing.flagged(Flag.NEVER_PROVOKES)) {
            return;
        }
        for (Actor foe : Threats.at(world, actor, actor.at())) {
            if (!actor.isDown()
                    && foe.canAct()
                    && !Cover.between(world, foe.area(), actor.area(), true, foe)
                    && Threats.provokes(actor, doing, foe)
                    && which.test(foe)) {
                foe.tallies().add(Tally.Sort.OPPORTUNITIES, "", 1);
                resolution.react(() -> seize(foe, actor));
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
                        && ActionRules.misaimed(world, foe, ref, actor.at(), Optional.empty(), CastingChoices.PLAIN)
                                .isEmpty());
        if (manoeuvre.isEmpty()) {
            new AttackResolver(resolution, foe).single(actor, Set.of(Circumstance.OPPORTUNITY));
            return;
        }
        EffectSource source = ActionRules.source(world, foe, ref).plus(Circumstance.OPPORTUNITY);
        resolution.emit(new Incident.OpportunitySeized(foe.id()));
        ActionSpending.countUse(resolution, source, ref, manoeuvre.get());
        new Activation(resolution, source, Optional.empty()).land(manoeuvre.get(), actor.at());
    }

    /** Lets those who were waiting for this strike first. Each then acts just before it from now on. */
    void readied(Actor actor, ReadyTrigger trigger) {
        for (Actor foe : world.fighters()) {
            if (foe.tallies().has(Tally.Sort.READIED, trigger)
                    && foe.opposes(actor)
                    && foe.canAct()
                    && !actor.isDown()
                    && AttackOdds.choose(world, foe, foe.at(), actor).isPresent()) {
                foe.tallies().clear(Tally.Sort.READIED);
                resolution.emit(new Incident.ReadiedAttackMade(foe.id()));
                world.setBattle(world.battle()
                        .map(fight -> fight.slot(actor.id()).isPresent()
                                ? fight.moving(foe.id(), actor.id(), false)
                                : fight));
                resolution.react(() -> new AttackResolver(resolution, foe).single(actor, Set.of()));
            }
        }
    }
}
