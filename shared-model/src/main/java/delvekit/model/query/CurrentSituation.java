package delvekit.model.query;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.sheet.Situation;
import delvekit.model.state.ActionsSpent;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.Battle;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import delvekit.model.world.TallyCounter;
import delvekit.model.world.World;
import java.util.Optional;

/** Tells the rules' tests where a creature is and how it fares. */
public final class CurrentSituation {
    private CurrentSituation() {}

    public static Situation of(World world, Actor actor) {
        return at(world, actor, actor.at());
    }

    /** As if it stood on a square. */
    public static Situation at(World world, Actor actor, Square square) {
        return guarded(facts(world, actor, square));
    }

    /** A rule may take a creature's guard away against some attackers only, so this comes last. */
    private static Situation guarded(Situation now) {
        return now.plus(Circumstance.OFF_GUARD, now.flagged(Flag.OFF_GUARD));
    }

    private static Situation facts(World world, Actor actor, Square square) {
        return square.equals(actor.at())
                ? actor.situation(world, (in, one) -> read(in, one, one.at()))
                : read(world, actor, square);
    }

    private static Situation read(World world, Actor actor, Square square) {
        Terrain terrain = world.ground().terrain(square);
        boolean flying = flies(actor);
        TallyCounter tallies = actor.tallies();
        Battle fight = world.battle().orElse(null);
        long facts = Circumstance.FLYING.bit(flying)
                | Circumstance.SWIMMING.bit(!flying
                        && terrain.footing() == Terrain.Footing.WATER
                        && !ZoneReach.bears(world, square)
                        && !actor.flagged(Flag.WALKS_ON_WATER))
                | Circumstance.UNDERWATER.bit(terrain.setting() == Terrain.Setting.UNDERWATER)
                | Circumstance.IN_FOREST.bit(terrain.setting() == Terrain.Setting.FOREST)
                | Circumstance.FIGHTING.bit(fight != null)
                | Circumstance.HELPLESS.bit(actor.isHelpless())
                | Circumstance.OFF_GUARD.bit(isOffGuard(world, actor))
                | Circumstance.WITHOUT_WEAK_SPOTS.bit(actor.flagged(Flag.NO_WEAK_SPOTS))
                | Circumstance.BADLY_HURT.bit(actor.hitPoints() * 2 <= actor.maxHitPoints())
                | Circumstance.DYING.bit(actor.health() == Health.DYING)
                | Circumstance.AFTER_CRITICAL.bit(tallies.any(Tally.Sort.CRITICAL))
                | Circumstance.DISARMED.bit(tallies.any(Tally.Sort.DROPPED))
                | Circumstance.ARMED.bit(actor.cachedStats().armed())
                | Circumstance.TRAPPED.bit(
                        actor.cachedStats().snared() && snare(world, actor).isPresent())
                | Circumstance.SQUEEZING.bit(actor.squeezesAt(square))
                | Circumstance.SUMMONED.bit(!actor.persists())
                | Circumstance.BESIDE_A_BARRIER.bit(
                        !world.conjured().isEmpty() && ZoneReach.isBreakableNear(world, actor, square))
                | Circumstance.HAS_MOVED.bit(fight != null
                        && fight.spent().feet() != ActionsSpent.Feet.STILL
                        && fight.current().equals(actor.id()));
        return actor.sheet()
                .atRest()
                .plus(facts)
                .in(new Situation.InPlay(
                        () -> world.module()
                                .findAll(
                                        Kind.ITEM,
                                        world.pack(actor).stream()
                                                .map(ItemStack::item)
                                                .toList()),
                        actor.hitPoints(),
                        actor.maxHitPoints()));
    }

    /** A creature as the other party to something that {@code user} does. */
    public static Situation against(World world, Actor target, Actor user, Situation doing) {
        return guarded(facts(world, target, target.at())
                .doing(doing.deed())
                .plus(Circumstance.AMONG_FRIENDS, target.sidesWith(user))
                .plus(Circumstance.OWNED, user.id().equals(target.owner().orElse(null)))
                .plus(Circumstance.FACING_LAST_TARGET, target.tallies().has(Tally.Sort.LAST_TARGET, user.id()))
                .facing(doing, user.area().feetTo(target.area())));
    }

    /** A creature that can fly stays aloft for as long as it can move. */
    public static boolean flies(Actor actor) {
        return actor.cachedStats().winged()
                && !actor.isHelpless()
                && !actor.flagged(Flag.GROUNDED)
                && !actor.flagged(Flag.CANNOT_MOVE);
    }

    public static boolean isFlatFooted(World world, Actor actor) {
        Optional<Battle.Slot> slot = world.slot(actor);
        return slot.isPresent() && slot.get().flatFooted();
    }

    private static boolean isOffGuard(World world, Actor actor) {
        return actor.isHelpless() || (isFlatFooted(world, actor) && !actor.flagged(Flag.UNCANNY_DODGE));
    }

    /** Whether one creature's senses miss another, walls aside. */
    public static boolean isUnseen(Actor by, Actor actor) {
        return !by.flagged(Flag.SEES_INVISIBLE) && (by.flagged(Flag.BLIND) || actor.flagged(Flag.INVISIBLE));
    }

    public static Optional<Condition> condition(World world, ActiveCondition held) {
        return world.module().find(Kind.CONDITION, held.condition());
    }

    /** The condition that gives a creature one of its rules, if one does. */
    public static Optional<ActiveCondition> giving(Actor actor, GrantedRule<?> grant) {
        return actor.conditions().stream()
                .filter(held -> held.condition().id().equals(grant.origin()))
                .reduce((first, last) -> last);
    }

    /** The condition that Break Free would work on: the one that it gained last. */
    public static Optional<ActiveCondition> snare(World world, Actor actor) {
        return actor.conditions().stream()
                .filter(held -> condition(world, held)
                        .filter(condition -> condition.escape() != Condition.Escape.NONE)
                        .isPresent())
                .reduce((first, last) -> last);
    }

    /** It was taken ten hit points, and half of its own, past death. A hero always leaves a body to raise. */
    public static boolean leftNoBody(Actor actor) {
        return actor.isDead()
                && !actor.isHero()
                && (actor.isGone()
                        || actor.hitPoints() <= Math.min(Actor.DEATH, -Math.min(100, actor.maxHitPoints() / 2)));
    }
}
