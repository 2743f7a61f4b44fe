package delvekit.model.query;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.content.magic.Zone;
import delvekit.model.content.rule.GrantsAttackRule;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Reach, threatened squares and flanking. */
public final class Threats {
    private Threats() {}

    /** The furthest that it strikes in melee, in feet. */
    public static int reach(Actor actor) {
        return actor.cachedStats().longest();
    }

    /** In feet, as reach counts it: ten feet takes in the second diagonal. A difference of height counts too. */
    static int gap(World world, Area from, Area to) {
        int steps = from.stepsTo(to);
        return Math.max(
                steps <= 2 ? steps * Square.FEET : from.feetTo(to),
                Square.FEET
                        * Math.abs(world.ground().elevation(from.corner())
                                - world.ground().elevation(to.corner())));
    }

    public static boolean reaches(World world, Actor actor, Square from, AttackProfile with, Area target) {
        Area area = actor.areaAt(from);
        int natural = with.natural(actor.cachedStats().reach());
        int gap = CurrentSituation.flies(actor)
                ? Math.min(gap(world, area, target), area.feetTo(target))
                : gap(world, area, target);
        return !with.ranged()
                && (with.weapon().reach()
                        ? (gap > natural || with.weapon().close()) && gap <= 2 * natural
                        : gap <= natural)
                && ZoneReach.hasLineOfEffect(world, area, target, Zone.Barrier.BLOWS);
    }

    /** The first of its melee attacks that reaches a place from a square. */
    public static Optional<AttackProfile> melee(World world, Actor actor, Square from, Area target) {
        return melee(world, actor, from, target, with -> true);
    }

    static Optional<AttackProfile> melee(
            World world, Actor actor, Square from, Area target, Predicate<AttackProfile> allowed) {
        if (actor.areaAt(from).stepsTo(target) * Square.FEET <= reach(actor)) {
            for (AttackProfile with : actor.sheet().attacks()) {
                if (with.use() != AttackProfile.Use.EXTRA
                        && reaches(world, actor, from, with, target)
                        && allowed.test(with)) {
                    return Optional.of(with);
                }
            }
        }
        return Optional.empty();
    }

    /** Bare hands threaten only where a rule has made a weapon of them. */
    public static boolean isArmed(Actor actor, AttackProfile with) {
        return with.use() != AttackProfile.Use.UNARMED
                || !actor.sheet().rules(GrantsAttackRule.class).isEmpty()
                || !actor.creature().naturalAttacks().isEmpty();
    }

    public static boolean threatens(World world, Actor actor, Area place) {
        return actor.area().stepsTo(place) * Square.FEET <= reach(actor)
                && actor.canAct()
                && actor.pending().isEmpty()
                && !actor.flagged(Flag.THREATENS_NOTHING)
                && !actor.flagged(Flag.PEACEFUL)
                && actor.isPresent()
                && actor.cachedStats().reach() > 0
                && melee(world, actor, actor.at(), place)
                        .filter(with -> isArmed(actor, with))
                        .isPresent();
    }

    /** The enemies in the fight who could make an attack of opportunity on a creature, if it were within their reach. */
    public static List<Actor> watchers(World world, Actor actor) {
        return Lists.without(world.fighters(), foe -> !isWatching(world, foe, actor));
    }

    private static boolean isWatching(World world, Actor foe, Actor actor) {
        return foe.canAct()
                && foe.opposes(actor)
                && foe.canAffect(actor)
                && !actor.flagged(Flag.KEEPS_THE_TURN)
                && world.slot(foe)
                        .filter(slot -> !slot.flatFooted() || foe.flagged(Flag.EVER_WATCHFUL))
                        .isPresent()
                && foe.tallies().get(Tally.Sort.OPPORTUNITIES)
                        <= foe.sheet()
                                .atRest()
                                .bonus(Stat.ATTACKS_OF_OPPORTUNITY)
                                .total()
                && !Targeting.isHidden(world, foe, actor);
    }

    /** Those of them who threaten it on a square. */
    public static List<Actor> at(World world, Actor actor, Square square) {
        Area area = actor.areaAt(square);
        return Lists.without(
                world.fighters(),
                foe -> foe.equals(actor) || !threatens(world, foe, area) || !isWatching(world, foe, actor));
    }

    /** Those who would strike as it walks some steps. */
    public static List<Actor> along(World world, Actor actor, List<Square> steps) {
        List<Square> left = Lists.both(List.of(actor.at()), steps).subList(0, steps.size());
        Situation moving = CurrentSituation.of(world, actor).plus(Circumstance.MOVING, true);
        return Lists.where(
                watchers(world, actor),
                foe -> provokes(actor, moving, foe)
                        && Lists.any(left, square -> threatens(world, foe, actor.areaAt(square))));
    }

    /** Whether what a creature is doing gives one enemy an opening. */
    public static boolean provokes(Actor actor, Situation doing, Actor foe) {
        return !doing.plus(Circumstance.FACING_LAST_TARGET, actor.tallies().has(Tally.Sort.LAST_TARGET, foe.id()))
                .flagged(Flag.NEVER_PROVOKES);
    }

    /** Every square that a creature threatens. */
    public static List<Square> squares(World world, Actor actor) {
        return Lists.where(
                actor.area().grown(reach(actor) / Square.FEET).squares(),
                square -> world.map().bounds().contains(square)
                        && !world.ground().blocksSight(square)
                        && (actor.area().contains(square) || threatens(world, actor, Area.of(square, 1))));
    }

    /** Whether a friend threatens the target from the opposite side or corner. */
    public static boolean flanks(World world, Actor actor, Square from, Actor target) {
        Area middle = target.area();
        if (target.flagged(Flag.CANNOT_BE_FLANKED) || actor.cachedStats().reach() == 0) {
            return false;
        }
        List<Actor> friends = Lists.without(
                world.awakeWatching(middle),
                friend -> friend.equals(actor)
                        || friend.area().stepsTo(middle) * Square.FEET > reach(friend)
                        || friend.isDown()
                        || !friend.opposes(target)
                        || !friend.sidesWith(actor));
        if (friends.isEmpty()) {
            return false;
        }
        List<Square> opposite = Lists.map(
                actor.areaAt(from).squares(), square -> Area.of(square, 1).directionTo(middle));
        return Lists.any(
                friends,
                friend -> Lists.any(
                                friend.area().squares(),
                                square -> opposite.contains(middle.directionTo(Area.of(square, 1))))
                        && threatens(world, friend, middle));
    }
}
