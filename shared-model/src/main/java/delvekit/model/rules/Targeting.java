package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.Aim;
import delvekit.model.content.Flag;
import delvekit.model.content.Rule;
import delvekit.model.content.Stat;
import delvekit.model.content.Usable;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Situation;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** What something aimed at a square would cover and strike. The highlight and the deed both use it, so they agree. */
public record Targeting(Aim aim, List<Square> squares, List<Actor> targets) {
    private static final double HALF_CONE = Math.PI / 4 + 1e-6;

    /** In feet. */
    public static int range(World world, Source source, Usable what) {
        Situation now = source.situation(world);
        return what.range().isZero()
                ? Threats.reach(source.actor())
                : Math.max(
                        0,
                        now.value(what.range(), source.level())
                                * (100 + now.bonus(Stat.RANGE_PERCENT).total())
                                / 100);
    }

    /** Its aim, once the user's rules have reshaped and widened it. */
    public static Aim aim(World world, Source source, Usable what) {
        Situation now = source.situation(world);
        Aim aim = now.holding(Rule.Reshapes.class).stream()
                .map(grant -> grant.rule().aim())
                .reduce(what.aim(), (first, last) -> last);
        int percent =
                Math.max(10, Math.min(400, 100 + now.bonus(Stat.AREA_PERCENT).total()));
        IntUnaryOperator widened = feet -> Math.max(1, feet * percent / 100 / Square.FEET) * Square.FEET;
        if (aim instanceof Aim.Burst burst) {
            return new Aim.Burst(widened.applyAsInt(burst.radius()), aim.affects());
        }
        if (aim instanceof Aim.Around around) {
            return new Aim.Around(widened.applyAsInt(around.radius()), aim.affects());
        }
        if (aim instanceof Aim.Cone cone) {
            return new Aim.Cone(widened.applyAsInt(cone.length()), aim.affects());
        }
        return aim instanceof Aim.Line line ? new Aim.Line(widened.applyAsInt(line.length()), aim.affects()) : aim;
    }

    /** Why it cannot be aimed at a square. */
    static Optional<String> refusal(World world, Source source, Usable what, Square at) {
        Actor user = source.actor();
        Aim aim = aim(world, source, what);
        if (!aim.isAimed()) {
            return Optional.empty();
        }
        if (aim instanceof Aim.Cone || aim instanceof Aim.Line) {
            return Turn.refuseIf(user.area().contains(at), "Point " + what.name() + " away from " + user.name() + ".");
        }
        Optional<Actor> target = world.actorAt(at).filter(unused -> aim.needsCreature());
        Area place = target.map(Actor::area).orElse(Area.of(at, 1));
        int range = range(world, source, what);
        if (aim.needsCreature()
                && target.filter(found ->
                                aim.affects() == Aim.Affects.ENEMIES ? !user.sidesWith(found) : suits(aim, user, found))
                        .isEmpty()) {
            return Optional.of("Aim " + what.name() + " at "
                    + (aim instanceof Aim.Missiles ? "a creature" : aim.describe()) + ".");
        }
        if ((source.close()
                        ? Threats.gap(world, user.area(), place)
                        : user.area().feetTo(place))
                > range) {
            return Optional.of(
                    source.close() ? "The target must be within reach." : "That is out of range (" + range + " feet).");
        }
        return Turn.refuseIf(
                !world.map().bounds().contains(at)
                        || world.ground().blocksSight(at)
                        || !Sight.between(world.ground(), user.area(), place),
                "A wall is in the way.");
    }

    public static Targeting of(World world, Source source, Usable what, Square at) {
        Actor user = source.actor();
        Aim aim = aim(world, source, what);
        if (aim instanceof Aim.Self) {
            return new Targeting(aim, user.area().squares(), List.of(user));
        }
        if (aim.needsCreature()) {
            int count = aim instanceof Aim.Missiles missiles
                    ? Math.max(
                            1,
                            Math.min(
                                    Aim.Missiles.MOST, source.situation(world).value(missiles.count(), source.level())))
                    : 1;
            return world.actorAt(at)
                    .map(target -> new Targeting(aim, target.area().squares(), Collections.nCopies(count, target)))
                    .orElse(new Targeting(aim, List.of(at), List.of()));
        }
        Area origin = aim instanceof Aim.Burst ? Area.of(at, 1) : user.area();
        boolean spares = source.situation(world).flagged(Flag.SPARES_ALLIES);
        List<Square> squares = covered(world, user, aim, origin, at)
                .filter(square -> world.map().bounds().contains(square)
                        && !world.ground().blocksSight(square)
                        && Sight.between(world.ground(), origin, Area.of(square, 1)))
                .toList();
        Set<Square> inside = new HashSet<>(squares);
        return new Targeting(
                aim,
                squares,
                world.actors().stream()
                        .filter(other -> !other.isDead()
                                && other.area().squares().stream().anyMatch(inside::contains)
                                && suits(aim, user, other)
                                && !(spares && user.sidesWith(other))
                                && (!other.equals(user)
                                        || aim instanceof Aim.Burst
                                        || aim.affects() == Aim.Affects.ALLIES)
                                && (!(what instanceof Action action)
                                        || action.eligible().holds(source.met(world, other))))
                        .sorted(Comparator.comparingInt(other -> origin.feetTo(other.area())))
                        .toList());
    }

    private static Stream<Square> covered(World world, Actor user, Aim aim, Area origin, Square at) {
        double heading = Math.atan2(at.y() + 0.5 - origin.centreY(), at.x() + 0.5 - origin.centreX());
        if (aim instanceof Aim.Burst burst) {
            return within(origin, burst.radius());
        }
        if (aim instanceof Aim.Around around) {
            return within(origin, around.radius());
        }
        if (aim instanceof Aim.Cone cone) {
            return within(origin, cone.length())
                    .filter(square -> !origin.contains(square)
                            && Math.abs(Math.IEEEremainder(
                                            Math.atan2(
                                                            square.y() + 0.5 - origin.centreY(),
                                                            square.x() + 0.5 - origin.centreX())
                                                    - heading,
                                            2 * Math.PI))
                                    <= HALF_CONE);
        }
        if (aim instanceof Aim.Line line) {
            Square start = origin.nearestTo(at);
            int far = line.length() / Math.max(1, start.feetTo(at)) + 2;
            return start.lineTo(start.plus((at.x() - start.x()) * far, (at.y() - start.y()) * far)).stream()
                    .filter(square -> !origin.contains(square) && start.feetTo(square) <= line.length());
        }
        return origin.grown(Threats.reach(user) / Square.FEET).squares().stream()
                .filter(square -> !origin.contains(square)
                        && Threats.melee(world, user, user.at(), Area.of(square, 1))
                                .isPresent());
    }

    private static Stream<Square> within(Area origin, int feet) {
        return origin.grown(feet / Square.FEET).squares().stream()
                .filter(square -> origin.nearestTo(square).feetTo(square) <= feet);
    }

    private static boolean suits(Aim aim, Actor user, Actor other) {
        return switch (aim.affects()) {
            case EVERYONE -> true;
            case ENEMIES -> user.opposes(other);
            case ALLIES -> user.sidesWith(other);
        };
    }
}
