package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.content.Hook;
import delvekit.model.content.Listed;
import delvekit.model.content.Moment;
import delvekit.model.content.Stat;
import delvekit.model.state.Battle;
import delvekit.model.state.Spent;
import delvekit.model.state.Tally;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** How a fight passes from turn to turn. */
final class Turns {
    private static final Spent ALL = new Spent(true, true, true, Spent.Feet.STEPPED_AWAY, -1, 0);
    private final Play play;
    private final World world;

    Turns(Play play) {
        this.play = play;
        world = play.world();
    }

    void next() {
        Battle fight = world.battle().orElseThrow();
        List<Battle.Place> cycle = fight.cycle();
        int index = cycle.indexOf(fight.place()) + 1;
        if (index < cycle.size()) {
            begin(cycle.get(index), fight.round());
        } else if (new Battles(play).inContact()) {
            beginRound(fight.round() + 1);
        } else {
            new Battles(play).end(Event.BattleEnded.Verdict.BROKEN_OFF);
        }
    }

    /** Further turns are dealt out afresh each round, since rules come and go. */
    void beginRound(int round) {
        Battle fight = world.battle().orElseThrow();
        fight = fight.withOrder(fight.order().stream()
                .map(slot -> new Battle.Slot(
                        slot.actor(),
                        slot.initiative(),
                        round == 0 ? 0 : extraTurns(play.actor(slot.actor())),
                        slot.surprised() && round == 0,
                        slot.flatFooted()))
                .toList());
        world.setBattle(Optional.of(fight));
        play.emit(new Event.RoundStarted(round));
        Clock.tick(play, 1);
        world.actors().forEach(actor -> actor.tallies().clear(Tally.Sort.HURT_THIS_ROUND));
        Cues.fire(play, Hook.Occasion.ROUND_STARTS);
        begin(fight.cycle().get(0), round);
    }

    private int extraTurns(Actor actor) {
        return actor.isDown()
                ? 0
                : Math.max(
                        0,
                        Math.min(
                                Battle.Slot.MOST_EXTRA,
                                Situations.of(world, actor)
                                        .bonus(Stat.EXTRA_TURNS)
                                        .total()));
    }

    void begin(Battle.Place place, int round) {
        Battle fight = world.battle().orElseThrow().turnOf(place, round);
        Battle.Slot slot = fight.slot(place.actor()).orElseThrow();
        Actor actor = play.actor(place.actor());
        if (slot.surprised() || (place.extra() > 0 && slot.flatFooted())) {
            world.setBattle(Optional.of(fight.spending(ALL)));
            return;
        }
        world.setBattle(Optional.of(
                fight.with(new Battle.Slot(slot.actor(), slot.initiative(), slot.extraTurns(), false, false))));
        if (!actor.isDown()) {
            play.emit(new Event.TurnStarted(actor.id()));
        }
        if (place.extra() > 0) {
            return;
        }
        if (actor.tallies().get(Tally.Sort.DELAYED) > 0) {
            actor.tallies().clear(Tally.Sort.DELAYED);
            return;
        }
        for (Actor bearer : world.actors()) {
            new Afflictions(play, bearer)
                    .countDown(
                            1,
                            held -> actor.id()
                                    .equals(fight.slot(held.source()).isPresent() ? held.source() : bearer.id()));
        }
        // What a creature outside the fight has made counts its rounds from the top of the order.
        Predicate<String> due = maker -> maker.equals(actor.id())
                || (fight.slot(maker).isEmpty() && fight.actors().get(0).equals(actor.id()));
        Summoning.age(play, due);
        Zones.age(play, due);
        Clock.refresh(play, actor);
        Hazards.touch(play, actor);
        Zones.startTurn(play, actor);
        if (Concentration.goOn(play, actor) && !mayBreakOff(actor)) {
            world.setBattle(world.battle().map(now -> now.spending(ALL)));
        }
        if (!actor.isDown()) {
            Triggers.fire(play, actor, Situations.of(world, actor), Moment.TURN_START, actor);
        }
    }

    private boolean mayBreakOff(Actor caster) {
        return ListedSpellRules.entries(world, caster).stream()
                .anyMatch(entry -> entry.has(Listed.Mark.INTERRUPTS_ITS_OWN_CAST));
    }

    /** Whether there is anything more that the current creature could do. */
    boolean isSpent() {
        return world.current()
                .filter(actor -> !actor.isDown()
                        && !Turn.spent(world).equals(ALL)
                        && (actor.canAct()
                                ? Turn.hasTime(world, actor, Cost.MOVE)
                                        || Turn.movement(world, actor) >= 2
                                        || Turn.mayStep(world, actor)
                                : actor.sheet().actions().keySet().stream()
                                        .anyMatch(ref -> ActionRules.unavailable(world, actor.id(), ref)
                                                .isEmpty())))
                .isEmpty();
    }
}
