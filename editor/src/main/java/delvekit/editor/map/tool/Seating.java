package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.Room;
import delvekit.model.content.map.WallLine;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.floorplan.WallRun;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Vertex;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Fits doors and windows into walls. */
final class Seating {
    private static final double NEAR = 0.5;
    private static final double ON = 0.2;

    private Seating() {}

    static Optional<List<Spot>> wallNear(GameModule module, GameMap map, Spot spot, double within) {
        ToDoubleFunction<List<Spot>> distance =
                line -> Curve.nearest(line, spot).distanceTo(spot);
        return MapGround.floorplanOf(module, map).clustersNear(Area.of(spot.square(), 1)).stream()
                .flatMap(cluster -> cluster.wholeWalls().stream())
                .map(WallRun::line)
                .filter(line -> distance.applyAsDouble(line) < within
                        && !Segment.along(line).isEmpty())
                .min(Comparator.comparingDouble(distance));
    }

    /** In the free wall that is nearest to a point, or else on the grid's nearest line. */
    static <T extends MapObject> T seated(T thing, Gesture gesture, GameMap map, double width) {
        Spot spot = gesture.last();
        Edge edge = gesture.edge();
        double toGridWall = map.wallOn(edge) == null
                ? NEAR
                : new Segment(edge.ends().get(0), edge.ends().get(1)).distanceTo(spot);
        Spot way = edge.isLevel() ? new Spot(Limits.MAP_SIDE, 0) : new Spot(0, Limits.MAP_SIDE);
        return along(
                thing,
                wallNear(gesture.module(), map, spot, toGridWall)
                        .orElse(List.of(edge.middle().minus(way), edge.middle().plus(way))),
                spot,
                width,
                gesture.free());
    }

    private static <T extends MapObject> T along(T thing, List<Spot> line, Spot near, double width, boolean free) {
        Segment side =
                Collections.min(Segment.along(line), Comparator.comparingDouble(segment -> segment.distanceTo(near)));
        Spot foot = near.nearestOn(side.from(), side.to());
        Spot from = foot.moved(side.angle(), -width / 2);
        if (side.length() >= width) {
            // It keeps off the corners of a straight wall, and to whole squares of one that is square to the grid.
            from = free
                    ? from
                    : side.from().y() == side.to().y()
                            ? new Spot(Math.rint(from.x()), foot.y())
                            : side.from().x() == side.to().x() ? new Spot(foot.x(), Math.rint(from.y())) : from;
            from = from.nearestOn(side.from(), side.to().moved(side.angle(), -width));
        }
        List<Vertex> ends = Stream.of(from, from.moved(side.angle(), width))
                .map(end -> Vertex.corner(Curve.nearest(line, end)))
                .toList();
        return Outlined.through(
                thing,
                ends.get(0).equals(ends.get(1))
                        ? List.of(Vertex.corner(from), Vertex.corner(from.moved(side.angle(), width)))
                        : ends);
    }

    /** The doors and openings in a room's or a wall's line. */
    static List<MapObject> heldBy(GameModule module, GameMap map, MapObject thing) {
        if (!(thing instanceof Room || thing instanceof WallLine)) {
            return List.of();
        }
        List<Spot> line = ((Outlined) thing).curve().spots();
        return Lists.without(
                ObjectIndex.of(module, map).near(MapGround.areaOf(module, thing)),
                other -> !(other instanceof InWall opening
                        && Stream.of(opening.from(), opening.to())
                                .allMatch(end -> Curve.nearest(line, end).distanceTo(end) < ON)));
    }

    /** Gives a shape other points. Its doors and windows stay in it. */
    static GameMap reshaped(GameModule module, GameMap map, MapObject thing, List<Vertex> vertices) {
        MapObject changed = Outlined.through(thing, vertices);
        return map.replacing(
                Lists.plus(refitted(heldBy(module, map, thing), changed, UnaryOperator.identity()), changed));
    }

    /** @param moved where each one's middle has got to */
    static List<MapObject> refitted(List<MapObject> openings, MapObject shape, UnaryOperator<Spot> moved) {
        List<Spot> line = ((Outlined) shape).curve().spots();
        return Segment.along(line).isEmpty()
                ? openings
                : openings.stream()
                        .map(each -> {
                            InWall opening = (InWall) each;
                            Spot middle = moved.apply(opening.middle());
                            return Curve.nearest(line, opening.middle()).distanceTo(middle) < 0.001
                                    ? each
                                    : along(
                                            each,
                                            line,
                                            middle,
                                            Math.max(
                                                    0.5,
                                                    Math.rint(opening.from().distanceTo(opening.to()) * 4) / 4),
                                            false);
                        })
                        .toList();
    }
}
