package delvekit.model.rules.encounter;

import delvekit.model.content.ActionCost;
import delvekit.model.content.Flag;
import delvekit.model.content.Moment;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.ListedSpell;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.ActionRules;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.ListedSpellRules;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.Concentration;
import delvekit.model.rules.combat.ConditionTracker;
import delvekit.model.rules.combat.Hooks;
import delvekit.model.rules.combat.Summoning;
import delvekit.model.rules.combat.TerrainHazards;
import delvekit.model.rules.combat.ZoneEffects;
import delvekit.model.rules.exploration.PassingTime;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.state.ActionsSpent;
import delvekit.model.state.Battle;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** How a fight passes from turn to turn. */
public final class TurnOrder {
    private static final ActionsSpent ALL = new ActionsSpent(true, true, true, ActionsSpent.Feet.STEPPED_AWAY, -1, 0);
    /** A creature whose rules never gave the turn up would otherwise stop the game. */
    private static final int MOST_KEPT_TURNS = 20;

    private final Resolution resolution;
    private final World world;

    public TurnOrder(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    public void next() {
        Battle fight = world.battle().orElseThrow();
        List<Battle.Place> cycle = fight.cycle();
        if (cycle.indexOf(fight.place()) + 1 < cycle.size() || new EncounterEnd(resolution).inContact()) {
            moveOn();
        } else {
            new EncounterEnd(resolution).end(Event.BattleEnded.Verdict.BROKEN_OFF);
        }
    }

    /** Begins the next turn, whether or not anyone is left to fight. */
    public void moveOn() {
        Optional<Actor> last = world.current().filter(actor -> !actor.isDown());
        last.filter(actor -> !world.battle().orElseThrow().isFlatFooted(actor.id()))
                .ifPresent(actor -> Hooks.after(resolution, Moment.TURN_END, actor));
        if (last.filter(actor -> actor.flagged(Flag.KEEPS_THE_TURN)
                        && actor.canAct()
                        && actor.tallies().get(Tally.Sort.KEPT_TURNS) < MOST_KEPT_TURNS)
                .isPresent()) {
            last.get().tallies().add(Tally.Sort.KEPT_TURNS, "", 1);
            world.setBattle(world.battle().map(now -> now.spending(ActionsSpent.NOTHING)));
            resolution.emit(new Event.TurnStarted(last.get().id()));
            return;
        }
        Battle fight = world.battle().orElseThrow();
        List<Battle.Place> cycle = fight.cycle();
        int index = cycle.indexOf(fight.place()) + 1;
        if (index < cycle.size()) {
            begin(cycle.get(index), fight.round());
        } else {
            beginRound(fight.round() + 1);
        }
    }

    /** Further turns are dealt out afresh each round, since rules come and go. */
    void beginRound(int round) {
        Battle fight = world.battle().orElseThrow();
        fight = fight.withOrder(Lists.map(
                fight.order(),
                slot -> new Battle.Slot(
                        slot.actor(),
                        slot.initiative(),
                        round == 0 ? 0 : extraTurns(resolution.actor(slot.actor())),
                        slot.surprised() && round == 0,
                        slot.flatFooted())));
        world.setBattle(Optional.of(fight));
        resolution.emit(new Event.RoundStarted(round));
        PassingTime.tick(resolution, 1);
        world.awake().forEach(actor -> actor.tallies().clear(Tally.Sort.HURT_THIS_ROUND));
        ScriptQueue.fire(resolution, ScriptTrigger.ROUND_STARTS);
        begin(fight.cycle().get(0), round);
    }

    private int extraTurns(Actor actor) {
        return actor.isDown()
                ? 0
                : Math.max(
                        0,
                        Math.min(
                                Battle.Slot.MOST_EXTRA,
                                CurrentSituation.of(world, actor)
                                        .bonus(Stat.EXTRA_TURNS)
                                        .total()));
    }

    public void begin(Battle.Place place, int round) {
        Battle fight = world.battle().orElseThrow().turnOf(place, round);
        Battle.Slot slot = fight.slot(place.actor()).orElseThrow();
        Actor actor = resolution.actor(place.actor());
        if (slot.surprised() || (place.extra() > 0 && slot.flatFooted())) {
            world.setBattle(Optional.of(fight.spending(ALL)));
            return;
        }
        world.setBattle(Optional.of(
                fight.with(new Battle.Slot(slot.actor(), slot.initiative(), slot.extraTurns(), false, false))));
        if (!actor.isDown()) {
            resolution.emit(new Event.TurnStarted(actor.id()));
        }
        if (place.extra() > 0) {
            return;
        }
        if (actor.tallies().get(Tally.Sort.DELAYED) > 0) {
            actor.tallies().clear(Tally.Sort.DELAYED);
            return;
        }
        Set<String> fighting = new HashSet<>(fight.actors());
        for (Actor bearer :
                Lists.without(world.awake(), each -> each.conditions().isEmpty())) {
            new ConditionTracker(resolution, bearer)
                    .countDown(
                            1,
                            held -> actor.id().equals(fighting.contains(held.source()) ? held.source() : bearer.id())
                                    && !(held.unfelt() && held.rounds() == 1 && fighting.contains(bearer.id())));
        }
        new ConditionTracker(resolution, actor).feel();
        // What a creature outside the fight has made counts its rounds from the top of the order.
        Predicate<String> due = maker -> maker.equals(actor.id())
                || (!fighting.contains(maker) && fight.order().get(0).actor().equals(actor.id()));
        Summoning.age(resolution, due);
        ZoneEffects.age(resolution, due);
        PassingTime.refresh(resolution, actor);
        TerrainHazards.touch(resolution, actor);
        if (actor.isDown()) {
            ZoneEffects.strike(resolution, actor, Moment.TURN_START);
        } else {
            Hooks.after(resolution, Moment.TURN_START, actor);
        }
        if (Concentration.goOn(resolution, actor) && !mayBreakOff(actor)) {
            world.setBattle(world.battle().map(now -> now.spending(ALL)));
        }
    }

    private boolean mayBreakOff(Actor caster) {
        return Lists.any(
                ListedSpellRules.entries(world, caster), entry -> entry.has(ListedSpell.Mark.INTERRUPTS_ITS_OWN_CAST));
    }

    /** Whether there is anything more that the current creature could do. */
    public boolean isSpent() {
        return world.current()
                .filter(actor -> !actor.isDown()
                        && !(ActionEconomy.spent(world).left() == ALL.left()
                                && ActionEconomy.spent(world).equals(ALL))
                        && (actor.canAct()
                                ? ActionEconomy.hasTime(world, actor, ActionCost.MOVE)
                                        || ActionEconomy.movement(world, actor) >= 2
                                        || ActionEconomy.mayStep(world, actor)
                                : actor.sheet().actions().keySet().stream()
                                        .anyMatch(ref -> ActionRules.unavailable(world, actor.id(), ref)
                                                .isEmpty())))
                .isEmpty();
    }
}
