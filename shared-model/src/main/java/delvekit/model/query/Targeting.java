package delvekit.model.query;

import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.ConjureZoneEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.TeleportEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Usable;
import delvekit.model.content.rule.ReplacesAimRule;
import delvekit.model.content.rule.ReplacesEffectsRule;
import delvekit.model.content.rule.ReplacesRangeRule;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Situation;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.Footprint;
import delvekit.model.world.World;
import delvekit.model.world.ZoneArea;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What something aimed at a square would cover and strike. The highlight and the deed both use it, so they agree.
 *
 * @param at where it lands, which for a projectile may be short of where it was aimed
 * @param misses each creature in the bounding box that is not struck, with the reason
 */
public record Targeting(
        Aim aim, Square at, Footprint footprint, List<Square> squares, List<Actor> targets, Map<Actor, Miss> misses) {
    public enum Miss {
        DEAD,
        THE_CASTER,
        ON_THE_WRONG_SIDE,
        SPARED,
        NOT_ELIGIBLE,
        TOO_HIGH_OR_LOW,
        OUTSIDE_THE_SHAPE,
        BEHIND_A_WALL
    }
    /** In feet above or below its origin. */
    private static final int HEIGHT = 40;

    private static final Footprint NOTHING = new Footprint(List.of());

    /** In feet. */
    public static int range(World world, EffectSource source, Usable what) {
        Situation now = source.situation(world);
        Formula range = now.holding(ReplacesRangeRule.class).stream()
                .map(grant -> grant.rule().range())
                .reduce(what.range(), (first, last) -> last);
        return range.isZero()
                ? Threats.reach(source.actor())
                : Math.max(
                        0,
                        now.value(range, source.level())
                                * (100 + now.bonus(Stat.RANGE_PERCENT).total())
                                / 100);
    }

    /** Its aim, once the user's rules have reshaped it. */
    public static Aim aim(World world, EffectSource source, Usable what) {
        return source.situation(world).holding(ReplacesAimRule.class).stream()
                .map(grant -> grant.rule().aim())
                .reduce(what.aim(), (first, last) -> last);
    }

    /** Its effects, once the user's rules have rewritten them. */
    public static List<Effect> effects(World world, EffectSource source, Usable what) {
        return source.situation(world).holding(ReplacesEffectsRule.class).stream()
                .map(grant -> grant.rule().effects())
                .reduce(what.effects(), (first, last) -> last);
    }

    /** How many missiles fly, or how many creatures a chain can reach. */
    public static int count(World world, EffectSource source, Aim aim) {
        Formula count = aim instanceof Aim.Missiles missiles
                ? missiles.count()
                : aim instanceof Aim.Chain chain ? chain.targets() : Formula.of(1);
        return Math.max(1, Math.min(Aim.Missiles.MOST, source.situation(world).value(count, source.level())));
    }

    /** Why it cannot be aimed at a square, or at the others that were chosen with it. */
    public static Optional<Text> refusal(World world, EffectSource source, Usable what, Square first) {
        return Stream.concat(Stream.of(first), source.deed().casting().others().stream())
                .flatMap(at -> refusalAt(world, source, what, at).stream())
                .findFirst();
    }

    private static Optional<Text> refusalAt(World world, EffectSource source, Usable what, Square at) {
        Actor user = source.actor();
        Aim aim = aim(world, source, what);
        if (!aim.isAimed()) {
            return Optional.empty();
        }
        if (aim.anchor() == Aim.Anchor.CASTER) {
            return ActionEconomy.refuseIf(
                    user.area().contains(at), Refusal.POINT_AWAY_FROM.with(what.shownName(), user.name()));
        }
        Optional<Actor> target = world.actorAt(at).filter(unused -> aim.needsCreature());
        Area place = target.map(Actor::area).orElse(Area.of(at, 1));
        int range = range(world, source, what);
        boolean close = range <= Threats.reach(user) && source.close();
        if (aim.needsCreature()
                && target.filter(found -> aim.affects() == Aim.Affects.ENEMIES
                                ? !user.sidesWith(found)
                                : suits(aim.affects(), user, found))
                        .isEmpty()) {
            return Optional.of(
                    aim instanceof Aim.OneCreature
                            ? Refusal.AIM_AT.with(what.shownName(), aim.describe())
                            : Refusal.AIM_AT_CREATURE.with(what.shownName()));
        }
        if ((close ? Threats.gap(world, user.area(), place) : user.area().feetTo(place)) > range) {
            return Optional.of(close ? Refusal.TARGET_MUST_BE_WITHIN_REACH : Refusal.OUT_OF_RANGE_FEET.with(range));
        }
        if (!world.map().bounds().contains(at)) {
            return Optional.of(Refusal.OFF_MAP);
        }
        if (!close && target.filter(found -> isHidden(world, user, what, found)).isPresent()) {
            return Optional.of(Refusal.OUT_OF_SIGHT.with(target.get().name()));
        }
        boolean teleports = what.effects().stream().anyMatch(TeleportEffect.class::isInstance);
        if (teleports && !Occupancy.hasRoom(world, user, at)) {
            return Optional.of(Refusal.NO_ROOM_TO_STAND_THERE);
        }
        return ActionEconomy.refuseIf(
                what.flight() != Usable.Flight.STRAIGHT
                        && (world.ground().blocksSight(at)
                                || !Sight.between(world.ground(), user.area(), place)
                                || (!teleports && ZoneReach.blocks(world, user.area(), place))),
                Refusal.WALL_IS_IN_WAY);
    }

    /** A spell that picks out a creature needs its caster to see it. A ray can be shot at a guess. */
    private static boolean isHidden(World world, Actor user, Usable what, Actor target) {
        return what instanceof Spell
                && !user.sidesWith(target)
                && (CurrentSituation.isUnseen(user, target)
                        || Vision.darkHides(world, user, user.area(), target)
                        || (user.area().feetTo(target.area()) > Square.FEET
                                && ZoneReach.concealment(world, user.area(), target.area())
                                        >= AttackOdds.TOTAL_CONCEALMENT))
                && !what.touches();
    }

    public static Targeting of(World world, EffectSource source, Usable what, Square aimed) {
        return of(world, source, what, aimed, true);
    }

    /** Only its targets, which is much less work. */
    public static List<Actor> struck(World world, EffectSource source, Usable what, Square aimed) {
        return of(world, source, what, aimed, false).targets();
    }

    private static Targeting of(World world, EffectSource source, Usable what, Square aimed, boolean withSquares) {
        Actor user = source.actor();
        Aim aim = aim(world, source, what);
        Square at = Projectile.landing(world, user, what.flight(), aimed);
        if (aim instanceof Aim.Self) {
            return listed(aim, at, List.of(user));
        }
        if (aim instanceof Aim.Point) {
            List<ZoneArea> zones = what.effects().stream()
                    .filter(ConjureZoneEffect.class::isInstance)
                    .flatMap(effect -> ZoneReach.preview(world, user, (ConjureZoneEffect) effect, at).stream())
                    .toList();
            return zones.isEmpty()
                    ? listed(aim, at, List.of())
                    : new Targeting(
                            aim,
                            at,
                            zones.get(0).footprint(),
                            zones.stream()
                                    .flatMap(zone -> zone.squares().stream())
                                    .distinct()
                                    .toList(),
                            List.of(),
                            Map.of());
        }
        if (aim instanceof Aim.EnemiesInReach) {
            return listed(
                    aim,
                    at,
                    world.standing().stream()
                            .filter(other -> user.opposes(other)
                                    && Threats.melee(world, user, user.at(), other.area())
                                            .isPresent())
                            .toList());
        }
        if (aim instanceof Aim.Chain chain) {
            return listed(aim, at, chain(world, user, chain, count(world, source, aim), at));
        }
        if (!aim.needsCreature()) {
            Targeting hit = area(world, source, what, aim, at);
            return withSquares ? hit.withSquares(world, user) : hit;
        }
        // Missiles are dealt out in turn among the creatures chosen.
        List<Square> ends = Lists.both(
                List.of(at),
                source.deed().casting().others().stream()
                        .map(other -> Projectile.landing(world, user, what.flight(), other))
                        .toList());
        return listed(
                aim,
                at,
                IntStream.range(0, count(world, source, aim))
                        .boxed()
                        .flatMap(missile -> world
                                .actorAt(ends.get(missile % ends.size()))
                                .filter(hit -> !hit.equals(user) || at.equals(aimed))
                                .stream())
                        .toList());
    }

    private static Targeting listed(Aim aim, Square at, List<Actor> targets) {
        return new Targeting(
                aim,
                at,
                NOTHING,
                targets.isEmpty()
                        ? List.of(at)
                        : targets.stream()
                                .flatMap(target -> target.area().squares().stream())
                                .distinct()
                                .toList(),
                targets,
                Map.of());
    }

    private static List<Actor> chain(World world, Actor user, Aim.Chain chain, int most, Square at) {
        List<Actor> struck = new ArrayList<>();
        for (Optional<Actor> next = world.actorAt(at); next.isPresent() && struck.size() < most; ) {
            Actor last = next.get();
            struck.add(last);
            next = world.standing().stream()
                    .filter(other -> !struck.contains(other)
                            && suits(chain.affects(), user, other)
                            && last.area().feetTo(other.area()) <= chain.jump()
                            && ZoneReach.hasLineOfEffect(world, last.area(), other.area()))
                    .min(Comparator.comparingInt(other -> last.area().feetTo(other.area())));
        }
        return struck;
    }

    /** Candidates by bounding box, then eligibility, then the exact test. */
    private static Targeting area(World world, EffectSource source, Usable what, Aim aim, Square at) {
        Actor user = source.actor();
        Situation now = source.situation(world);
        boolean own = aim.anchor() == Aim.Anchor.CASTER;
        Area origin = own ? user.area() : Area.of(at, 1);
        Footprint footprint = Footprint.of(
                aim.shapes(),
                origin,
                Footprint.heading(user.area(), at),
                Math.max(10, Math.min(400, 100 + now.bonus(Stat.AREA_PERCENT).total())) / 100.0,
                0,
                1);
        boolean spares = now.flagged(Flag.SPARES_ALLIES);
        boolean sparesUser = own && aim.affects() != Aim.Affects.ALLIES;
        List<Actor> targets = new ArrayList<>();
        Map<Actor, Miss> misses = new LinkedHashMap<>();
        for (Actor other : footprint
                .bounds()
                .map(box -> new SpatialIndex(world.actors()).in(box.grown(1)))
                .orElse(List.of())) {
            Miss miss;
            if (other.isDead()) {
                miss = Miss.DEAD;
            } else if (sparesUser && other.equals(user)) {
                miss = Miss.THE_CASTER;
            } else if (!suits(aim.affects(), user, other)) {
                miss = Miss.ON_THE_WRONG_SIDE;
            } else if (spares && user.sidesWith(other)) {
                miss = Miss.SPARED;
            } else if (what instanceof Action action && !action.eligible().holds(source.met(world, other))) {
                miss = Miss.NOT_ELIGIBLE;
            } else if (Math.abs(world.ground().elevation(other.at())
                                    - world.ground().elevation(origin.corner()))
                            * Square.FEET
                    > HEIGHT) {
                miss = Miss.TOO_HIGH_OR_LOW;
            } else if (!footprint.touches(other.area())) {
                miss = Miss.OUTSIDE_THE_SHAPE;
            } else {
                miss = ZoneReach.hasLineOfEffect(world, origin, other.area()) ? null : Miss.BEHIND_A_WALL;
            }
            if (miss == null) {
                targets.add(other);
            } else {
                misses.put(other, miss);
            }
        }
        targets.sort(Comparator.comparingInt(other -> origin.feetTo(other.area())));
        return new Targeting(aim, at, footprint, List.of(), List.copyOf(targets), misses);
    }

    /** A large creature is hit or missed whole, so its squares are shown as it fares. */
    private Targeting withSquares(World world, Actor user) {
        boolean own = aim.anchor() == Aim.Anchor.CASTER;
        Area origin = own ? user.area() : Area.of(at, 1);
        Stream<Square> open = footprint.squares(world.ground(), world.map().bounds(), origin).stream()
                .filter(square -> !(own && aim.affects() != Aim.Affects.ALLIES && origin.contains(square))
                        && !ZoneReach.blocks(world, origin, Area.of(square, 1))
                        && misses.entrySet().stream()
                                .noneMatch(miss -> miss.getValue() == Miss.OUTSIDE_THE_SHAPE
                                        && miss.getKey().area().contains(square)));
        return new Targeting(
                aim,
                at,
                footprint,
                Stream.concat(open, targets.stream().flatMap(target -> target.area().squares().stream()))
                        .distinct()
                        .toList(),
                targets,
                misses);
    }

    public static boolean suits(Aim.Affects affects, Actor user, Actor other) {
        return switch (affects) {
            case EVERYONE -> true;
            case ENEMIES -> user.opposes(other);
            case ALLIES -> user.sidesWith(other);
        };
    }
}
