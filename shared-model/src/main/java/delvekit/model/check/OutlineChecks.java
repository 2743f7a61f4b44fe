package delvekit.model.check;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.Room;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.floorplan.Polygons;
import delvekit.model.grid.Area;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What is wrong with a map's rooms, free walls, paths and openings. */
public final class OutlineChecks {
    /** @param thing none, for a passage */
    public record Fault(Optional<MapObject> thing, Square at, String message) {}

    private OutlineChecks() {}

    public static List<Fault> of(GameModule module, GameMap map) {
        return of(module, map, map.things(), MapGround.floorplanOf(module, map).narrows());
    }

    /** Only in a part of it, so that a huge map costs no more than a small one. */
    public static List<Fault> near(GameModule module, GameMap map, Area area) {
        return of(
                module,
                map,
                ObjectIndex.of(module, map).near(area),
                MapGround.floorplanOf(module, map).clustersNear(area).stream()
                        .flatMap(cluster -> cluster.narrows().stream())
                        .toList());
    }

    private static List<Fault> of(GameModule module, GameMap map, List<MapObject> things, List<Square> narrows) {
        Floorplan plan = MapGround.floorplanOf(module, map);
        return Stream.concat(
                        things.stream()
                                .flatMap(thing -> thing instanceof Outlined shape
                                        ? fault(map, plan, shape)
                                                .map(fault -> new Fault(
                                                        Optional.of(thing),
                                                        thing.at(),
                                                        "The "
                                                                + (thing instanceof Door
                                                                        ? "door"
                                                                        : Schema.of(thing.getClass())
                                                                                .tag())
                                                                + " at " + thing.at() + " " + fault))
                                                .stream()
                                        : Stream.empty()),
                        narrows.stream()
                                .map(
                                        at -> new Fault(
                                                Optional.empty(),
                                                at,
                                                "The way through at " + at
                                                        + " looks open, but is too narrow for the grid. Widen it, or close it.")))
                .toList();
    }

    private static Optional<String> fault(GameMap map, Floorplan plan, Outlined shape) {
        if (shape instanceof InWall opening) {
            // One that comes and goes with the story may share its place with another.
            return !opening.points().isEmpty()
                            && ((MapObject) shape).when().isAlways()
                            && plan.edgesOf(opening).isEmpty()
                    ? Optional.of("lies between no two squares, so nothing can pass it. Move it along its wall.")
                    : Optional.empty();
        }
        List<Spot> line = shape.curve().spots();
        if (Segment.along(line).isEmpty()) {
            return Optional.of("has no length.");
        }
        if (shape instanceof Room && Polygons.inside(line).getArea() < 0.01) {
            return Optional.of("has no area.");
        }
        if (shape.closed() && !Polygons.line(line).isSimple()) {
            return Optional.of("crosses itself.");
        }
        // A road or a wall may well run off the edge.
        Area held = Area.holding(line);
        return !held.overlaps(map.bounds().grown(1))
                ? Optional.of("is outside the map.")
                : shape.closed() && !map.bounds().joined(held).equals(map.bounds()) && !map.unseenWalls()
                        ? Optional.of("leaves the map.")
                        : Optional.empty();
    }
}
