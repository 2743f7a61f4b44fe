package delvekit.model.query;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Stat;
import delvekit.model.content.scenery.Opening;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether something stands partly in the way. */
public final class Cover {
    private static final int ARMOR_CLASS = 4;
    private static final int REFLEX = 2;
    /** How far inside a square's corner a line is aimed, so that one along a wall is not blocked by it. */
    private static final double INSET = 0.15;

    private static final List<Integer> CORNERS = List.of(0, 1, 2, 3);

    private Cover() {}

    /**
     * There is cover unless some square of the attacker has a clear line to some square of the target.
     *
     * @param creaturesCount they shelter from shots and long weapons, but not from bursts
     */
    public static boolean between(World world, Area from, Area to, boolean creaturesCount, Actor attacker) {
        List<Area> bodies = !creaturesCount
                ? List.of()
                : Lists.map(
                        Lists.where(
                                world.actorsIn(from.joined(to)),
                                other -> !other.equals(attacker)
                                        && other.isStanding()
                                        && !other.area().overlaps(to)),
                        Actor::area);
        return Lists.none(
                from.squares(), one -> Lists.any(to.squares(), other -> isClear(world.ground(), one, other, bodies)));
    }

    /** What cover adds to armor class. It is doubled for one that stands at an arrow slit, against those beyond that. */
    static int armorClass(World world, Area from, Area to) {
        Square at = to.nearestTo(from.corner());
        Square way = to.directionTo(from);
        return Stream.of(new Square(way.x(), 0), new Square(0, way.y()))
                        .anyMatch(step -> !step.equals(Square.ZERO)
                                && world.ground()
                                                .opening(Edge.between(at, at.plus(step)))
                                                .cover()
                                        == Opening.Shelter.IMPROVED)
                ? 2 * ARMOR_CLASS
                : ARMOR_CLASS;
    }

    /** What helps a Reflex save: cover, and a creature whose rules shelter itself and whoever is behind it from spells. */
    public static Sum fromBurst(World world, EffectSource source, Optional<Area> origin, Actor target) {
        Sum sum = Sum.NOTHING.plus(
                SumTerm.COVER,
                origin.filter(from -> between(world, from, target.area(), false, source.actor()))
                                .isPresent()
                        ? REFLEX
                        : 0);
        Square start = origin.orElse(source.actor().area()).nearestTo(target.at());
        List<Square> line = start.lineTo(target.area().nearestTo(start));
        return !source.how().contains(Circumstance.CASTING)
                ? sum
                : sum.plus(world.actorsIn(Area.of(start, 1).joined(target.area())).stream()
                        .filter(other -> other.isStanding()
                                && (other.equals(target)
                                        || (!other.equals(source.actor()) && Lists.any(line, other.area()::contains))))
                        .map(other -> other.sheet().atRest().bonus(Stat.SHELTER_FROM_SPELLS))
                        .max(Comparator.comparingInt(Sum::total))
                        .orElse(Sum.NOTHING));
    }

    private static boolean isClear(MapGround ground, Square from, Square to, List<Area> bodies) {
        List<Square> line = from.lineTo(to);
        for (int i = 1; i < line.size(); i++) {
            Square square = line.get(i);
            Square before = line.get(i - 1);
            if (!square.equals(to) && (ground.isFilled(square) || Lists.any(bodies, body -> body.contains(square)))) {
                return false;
            }
            // A low wall shelters whoever is nearer to it.
            if (2 * i >= line.size()
                    && ((before.x() != square.x()
                                    && ground.shelters(Edge.between(new Square(before.x(), square.y()), square)))
                            || (before.y() != square.y()
                                    && ground.shelters(Edge.between(new Square(square.x(), before.y()), square))))) {
                return false;
            }
        }
        // From afar the attacker may lean out of any corner of its square; in melee it strikes from the middle.
        return line.size() <= 2
                ? seesCorners(ground, from.x() + 0.5, from.y() + 0.5, to)
                : Lists.any(CORNERS, corner -> seesCorners(ground, cornerX(from, corner), cornerY(from, corner), to));
    }

    private static boolean seesCorners(MapGround ground, double x, double y, Square to) {
        return Lists.all(CORNERS, corner -> Sight.between(ground, x, y, cornerX(to, corner), cornerY(to, corner)));
    }

    private static double cornerX(Square square, int corner) {
        return square.x() + (corner % 2 == 0 ? INSET : 1 - INSET);
    }

    private static double cornerY(Square square, int corner) {
        return square.y() + (corner < 2 ? INSET : 1 - INSET);
    }
}
