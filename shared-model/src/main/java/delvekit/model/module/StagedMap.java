package delvekit.model.module;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Wall;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A map as it stands at one point of the story. */
public final class StagedMap {
    private StagedMap() {}

    /** The map without the things that do not exist; itself, if they all do. A missing door leaves the wall that is under it. */
    public static GameMap only(GameMap map, Predicate<MapObject> exists) {
        List<MapObject> left = map.things().stream().filter(exists).toList();
        return left.size() == map.things().size() ? map : map.withThings(left);
    }

    /** The map with a secret door passed off as the wall that it is in. */
    public static GameMap disguised(GameModule module, GameMap map, Door door) {
        GameMap bare = map.without(door);
        MapGround ground = new MapGround(module, bare, other -> false);
        Floorplan plan = MapGround.floorplanOf(module, map);
        boolean underFreeWall = plan.clustersNear(Area.of(door.at(), 1)).stream()
                .flatMap(cluster -> cluster.wholeWalls().stream())
                .anyMatch(run -> Curve.nearest(run.line(), door.middle()).distanceTo(door.middle()) < 0.3);
        if (underFreeWall
                || (!door.points().isEmpty()
                        && plan.edgesOf(door).stream().allMatch(edge -> ground.wall(edge) != null))) {
            return bare;
        }
        if (!door.points().isEmpty()) {
            return bare.with(new WallLine(
                    door.id() + "-wall",
                    door.at(),
                    DefaultEntries.wall(module),
                    0,
                    false,
                    door.points(),
                    StoryCondition.ALWAYS));
        }
        Square along = door.edge().isLevel() ? new Square(1, 0) : new Square(0, 1);
        Ref<Wall> wall = IntStream.of(0, 1, -1)
                .mapToObj(step ->
                        map.wallOn(new Edge(door.at().plus(along.x() * step, along.y() * step), door.border())))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(Ref.none());
        return bare.withWall(door.edge(), wall);
    }
}
