package delvekit.model.check;

import delvekit.model.content.map.MapObject;
import delvekit.model.module.MapGround;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;
import delvekit.model.content.map.GameMap;
import java.util.Optional;
import delvekit.model.content.map.Outlined;
import delvekit.model.grid.Area;
import delvekit.model.grid.Segment;
import delvekit.model.floorplan.Polygons;
import delvekit.model.content.map.Room;
import delvekit.model.module.GameModule;
import delvekit.model.grid.Spot;
import java.util.stream.Stream;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.InWall;
import java.util.List;

/** What is wrong with a map's rooms, free walls, paths and openings. */
public final class OutlineChecks {
/** @param thing none, for a passage */
public record Fault(Optional<MapObject> thing, Square at, String message) {}

private OutlineChecks() {}

public static List<Fault> of(GameModule module, GameMap map) {
Floorplan plan = MapGround.floorplanOf(module, map);
return Stream.concat(map.things().stream().flatMap(thing -> thing instanceof Outlined shape ? fault(map, plan, shape).map(fault -> new Fault(Optional.of(thing), thing.at(), "The " + (thing instanceof Door ? "door" : Schema.of(thing.getClass()).tag()) + " at " + thing.at() + " " + fault)).stream() : Stream.empty()), plan.narrows().stream().map(at -> new Fault(Optional.empty(), at, "The way through at " + at + " looks open, but is too narrow for the grid. Widen it, or close it."))).toList();
}

private static Optional<String> fault(GameMap map, Floorplan plan, Outlined shape) {
if (shape instanceof InWall opening) {
// One that comes and goes with the story may share its place with another.
return !opening.points().isEmpty() && ((MapObject) shape).when().isAlways() && plan.edgesOf(opening).isEmpty() ? Optional.of("lies between no two squares, so nothing can pass it. Move it along its wall.") : Optional.empty();
}
List<Spot> line = shape.curve().spots();
if (Segment.along(line).isEmpty()) { return Optional.of("has no length."); }
if (shape instanceof Room && Polygons.inside(line).getArea() < 0.01) { return Optional.of("has no area."); }
if (shape.closed() && !Polygons.line(line).isSimple()) { return Optional.of("crosses itself."); }
// A road or a wall may well run off the edge.
Area held = Area.holding(line);
return !held.overlaps(map.bounds().grown(1)) ? Optional.of("is outside the map.") : shape.closed() && !map.bounds().joined(held).equals(map.bounds()) && !map.unseenWalls() ? Optional.of("leaves the map.") : Optional.empty();
}
}
