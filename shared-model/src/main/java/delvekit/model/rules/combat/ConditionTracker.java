package delvekit.model.rules.combat;

import delvekit.model.content.Ability;
import delvekit.model.content.Moment;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
import delvekit.model.content.Stat;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Occasion;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Threats;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Interceptor;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.text.LogLine;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/** The conditions that one creature gains and loses. */
public final class ConditionTracker {
    private final Resolution resolution;
    private final World world;
    private final Actor actor;

    public ConditionTracker(Resolution resolution, Actor actor) {
        this.resolution = resolution;
        this.actor = actor;
        world = resolution.world();
    }

    public void gain(ActiveCondition gained) {
        Condition condition = CurrentSituation.condition(world, gained).orElse(null);
        if (condition == null || actor.isDead()) {
            return;
        }
        if (actor.sheet().atRest().isImmuneTo(condition.keywords())) {
            resolution.emit(new Incident.ConditionResisted(actor.id(), condition));
            return;
        }
        Occasion gaining = Occasion.alone(world, Moment.GAINING_A_CONDITION, actor)
                .about(deed -> Situation.Deed.of(condition.keywords()));
        if (!gained.zoned() && Interceptor.stops(resolution, gaining)) {
            return;
        }
        Predicate<ActiveCondition> same = held -> !condition.stacks()
                && held.condition().equals(gained.condition())
                && held.weapon().equals(gained.weapon());
        Optional<ActiveCondition> before = Lists.first(actor.conditions(), same);
        if (before.isPresent()
                && !gained.zoned()
                && condition.worsensTo().isSet()
                && !condition.worsensTo().equals(gained.condition())) {
            resolution.react(() -> gain(gained.withCondition(condition.worsensTo())));
            return;
        }
        // A second dose never shortens the first, unless it is a stronger boon.
        if (before.filter(held -> !held.zoned()
                        && (condition.harmful() || held.casterLevel() >= gained.casterLevel())
                        && held.form().equals(gained.form())
                        && held.energy() == gained.energy()
                        && (gained.rounds() > 0
                                ? held.rounds() == 0 || held.rounds() > gained.rounds()
                                : held.rounds() == 0 && held.casterLevel() > gained.casterLevel()))
                .isEmpty()) {
            set(Lists.plus(
                    Lists.without(actor.conditions(), same),
                    gained.withUnfelt(gained.rounds() > 0
                            && world.current().filter(actor::equals).isEmpty())));
        }
        if (before.isEmpty()) {
            resolution.emit(new Event.ConditionChanged(actor.id(), condition, true));
            ConditionEffects.fire(resolution, actor, gained, condition, List.of(Moment.APPEARING));
            Hooks.after(resolution, gaining);
        }
        int drained = actor.sheet().atRest().bonus(Stat.NEGATIVE_LEVELS).total();
        if (drained > 0 && drained >= actor.sheet().level()) {
            new DamageAndHealing(resolution, actor).die();
        }
    }

    /** Keeps the conditions that {@code change} gives back. Those that it drops are told of, and set nothing off. */
    public void change(Function<ActiveCondition, Optional<ActiveCondition>> change) {
        change(change, List.of());
    }

    private void change(Function<ActiveCondition, Optional<ActiveCondition>> change, List<Moment> why) {
        List<ActiveCondition> kept = new ArrayList<>();
        List<Runnable> afterwards = new ArrayList<>();
        for (ActiveCondition held : actor.conditions()) {
            change.apply(held)
                    .ifPresentOrElse(
                            kept::add,
                            () -> CurrentSituation.condition(world, held).ifPresent(ended -> {
                                resolution.emit(new Event.ConditionChanged(actor.id(), ended, false));
                                afterwards.add(() -> ConditionEffects.fire(resolution, actor, held, ended, why));
                                afterwards.add(() -> {
                                    if (!why.isEmpty()) {
                                        Hooks.after(
                                                resolution,
                                                Occasion.alone(world, Moment.LOSING_A_CONDITION, actor)
                                                        .about(deed -> Situation.Deed.of(ended.keywords())));
                                    }
                                });
                            }));
        }
        set(kept);
        afterwards.forEach(Runnable::run);
    }

    private void set(List<ActiveCondition> held) {
        if (held.equals(actor.conditions())) {
            return;
        }
        int filled = actor.isPresent() ? actor.cachedStats().squares() : 0;
        actor.reshape(() -> actor.setConditions(held));
        // One that has grown, or come back from elsewhere, needs the room.
        if (actor.isPresent()
                && actor.cachedStats().squares() > filled
                && !Occupancy.hasRoom(world, actor, actor.at())) {
            Displacement.settle(world, actor);
            resolution.emit(new Event.Teleported(actor.id(), actor.at()));
        }
    }

    public void end(BiPredicate<ActiveCondition, Condition> which) {
        end(which, Moment.ENDING_EARLY);
    }

    private void end(BiPredicate<ActiveCondition, Condition> which, Moment why) {
        change(
                held -> Optional.of(held)
                        .filter(unused -> CurrentSituation.condition(world, held)
                                .filter(condition -> which.test(held, condition))
                                .isEmpty()),
                List.of(why));
    }

    private static boolean isUsedUp(ActiveCondition held, Condition condition) {
        return condition.pool().exists()
                && !condition.pool().outlasts()
                && held.pool().orElse(1) == 0;
    }

    public void endEmptied() {
        if (!actor.conditions().isEmpty()) {
            end(ConditionTracker::isUsedUp, Moment.EMPTY_POOL);
        }
    }

    /** Sets off the conditions that it had when it died. */
    void lostInDeath(List<ActiveCondition> lost) {
        lost.forEach(held -> CurrentSituation.condition(world, held)
                .ifPresent(condition -> ConditionEffects.fire(
                        resolution,
                        actor,
                        held,
                        condition,
                        isUsedUp(held, condition) ? List.of(Moment.DEATH, Moment.EMPTY_POOL) : List.of(Moment.DEATH))));
    }

    /** It has begun a turn under all that it has. */
    public void feel() {
        change(held -> Optional.of(held.unfelt() ? held.withUnfelt(false) : held));
    }

    /** In rounds, until the first that sets something off runs out. */
    public int nextDue() {
        return actor.conditions().stream()
                .filter(held -> held.rounds() > 0
                        && CurrentSituation.condition(world, held)
                                .filter(condition -> hasSequel(held, condition))
                                .isPresent())
                .mapToInt(ActiveCondition::rounds)
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    /** Whether anything happens when its time runs out. */
    public static boolean hasSequel(ActiveCondition held, Condition condition) {
        return !held.afterwards().isEmpty()
                || Lists.any(condition.triggers(), trigger -> trigger.on().contains(Moment.RUNNING_OUT));
    }

    /** Counts a round off the conditions that {@code due} picks. */
    public void countDown(int rounds, Predicate<ActiveCondition> due) {
        change(
                held -> held.rounds() == 0 || !due.test(held)
                        ? Optional.of(held)
                        : Optional.of(held.withRounds(held.rounds() - rounds)).filter(left -> left.rounds() > 0),
                List.of(Moment.RUNNING_OUT));
    }

    /** Ends what needs its source at hand, and holding on in turn. A helpless holder lets go, but a helpless victim stays held. */
    public void endIfSeparated() {
        if (actor.conditions().isEmpty()) {
            return;
        }
        end((held, condition) -> condition.endsOn().contains(Moment.SEPARATION)
                && world.actor(held.source())
                        .filter(holder -> (condition.escape() == Condition.Escape.NONE || !holder.isHelpless())
                                && !actor.isDown()
                                && holder.area().feetTo(actor.area())
                                        <= Math.max(Threats.reach(holder), Threats.reach(actor)) + Square.FEET / 2
                                && Lists.any(
                                        holder.conditions(),
                                        grip -> CurrentSituation.condition(world, grip)
                                                .filter(its -> its.endsOn().contains(Moment.SEPARATION))
                                                .isPresent()))
                        .isEmpty());
    }

    void breakFree() {
        CurrentSituation.snare(world, actor).ifPresent(held -> {
            Condition condition = CurrentSituation.condition(world, held).orElseThrow();
            Situation now = CurrentSituation.of(world, actor).doing(Situation.Deed.of(condition.keywords()));
            Sum difficulty = Sum.of(condition.shownName(), held.difficulty());
            Sum wriggle = DerivedStats.skill(now, Skill.Use.ESCAPING);
            Optional<Actor> holder = world.actor(held.source())
                    .filter(unused -> condition.escape() == Condition.Escape.GRAPPLE
                            && condition.endsOn().contains(Moment.SEPARATION));
            Sum force = condition.escape() == Condition.Escape.GRAPPLE
                    ? DerivedStats.grapple(now)
                    : DerivedStats.abilityCheck(now, Ability.STRENGTH);
            Sum best = wriggle.total() > force.total() ? wriggle : force;
            boolean free = condition.escape() == Condition.Escape.WILL
                    ? D20Checks.save(resolution, actor, now, Save.WILL, Sum.NOTHING, difficulty, "escape")
                    : holder.map(other -> D20Checks.opposed(
                                    resolution,
                                    actor,
                                    LogLine.ESCAPE,
                                    best,
                                    other,
                                    DerivedStats.grapple(CurrentSituation.of(world, other))))
                            .orElseGet(() -> D20Checks.check(resolution, actor, LogLine.ESCAPE, best, difficulty));
            if (free) {
                end((each, unused) -> each.equals(held));
            }
        });
    }
}
