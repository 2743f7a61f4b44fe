package delvekit.editor.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Trap;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.floorplan.Polygons;
import delvekit.model.floorplan.WallRun;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.StagedMap;
import delvekit.model.module.WallKinds;
import delvekit.model.schema.Json;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.window.MapPicture;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.linemerge.LineMerger;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** A map for the table: as a picture, or as Universal VTT. It shows nothing that players should have to find. */
public final class MapExport {
    private MapExport() {}

    private static GameMap forPlayers(GameModule module, GameMap map) {
        GameMap shown = map;
        for (Door door : Lists.without(map.all(Door.class), each -> each.secret() == 0)) {
            shown = StagedMap.disguised(module, shown, door);
        }
        return StagedMap.only(
                shown,
                thing -> !(thing instanceof PlacedCreature
                        || (thing instanceof Trap trap && trap.search() > 0)
                        || (thing instanceof MapExit exit && exit.look() == MapExit.Look.ARROW)));
    }

    /** With its light and its grid. */
    public static byte[] picture(GameModule module, GameMap map, int cell) {
        return Rasters.png(MapPicture.of(module, forPlayers(module, map), cell, false))
                .bytes();
    }

    /** Its picture is unlit, since the program that reads it has the lights. What the format cannot say is under keys of our own. */
    public static byte[] vtt(GameModule module, GameMap map, int cell) {
        MapGround ground = new MapGround(module, map, door -> false);
        List<WallRun> runs = Lists.both(
                gridWalls(module, map, ground),
                ground.floorplan().clusters().stream()
                        .flatMap(cluster -> cluster.walls().stream())
                        .toList());
        WallKinds kinds = new WallKinds(module);
        return Json.oneLine(Json.object(
                        "format",
                        0.3,
                        "software",
                        "Delvekit",
                        "resolution",
                        Json.object(
                                "map_origin",
                                point(new Spot(0, 0)),
                                "map_size",
                                Json.object("x", map.width(), "y", map.height()),
                                "pixels_per_grid",
                                cell),
                        "line_of_sight",
                        runs.stream()
                                .filter(run -> !run.wall().low())
                                .map(run -> points(run.line()))
                                .toList(),
                        "objects_line_of_sight",
                        List.of(),
                        "portals",
                        map.things().stream()
                                .filter(InWall.class::isInstance)
                                .map(InWall.class::cast)
                                .filter(opening -> opening instanceof Door
                                        || opening.design().isSet())
                                .filter(opening -> opening instanceof Door
                                        || kinds.design(opening).stopsMovement()
                                        || kinds.design(opening).stopsSight())
                                .map(opening -> portal(opening, kinds.design(opening)))
                                .toList(),
                        "environment",
                        Json.object("baked_lighting", false, "ambient_light", color(map.ambient())),
                        "lights",
                        map.things().stream()
                                .flatMap(thing -> light(module, thing).stream())
                                .toList(),
                        "delvekit",
                        Json.object(
                                "low_walls",
                                runs.stream()
                                        .filter(run -> run.wall().low())
                                        .map(run -> Json.object(
                                                "wall",
                                                module.all(Kind.WALL).entrySet().stream()
                                                        .filter(each -> each.getValue()
                                                                .name()
                                                                .equals(run.wall()
                                                                        .name()))
                                                        .map(each ->
                                                                each.getKey().id())
                                                        .findFirst()
                                                        .orElse(""),
                                                "line",
                                                points(run.line())))
                                        .toList()),
                        "image",
                        Base64.getEncoder()
                                .encodeToString(Rasters.png(MapPicture.of(module, forPlayers(module, map), cell, true))
                                        .bytes())))
                .getBytes(UTF_8);
    }

    /** With the faces of solid rock, each as few long lines as can be. */
    private static List<WallRun> gridWalls(GameModule module, GameMap map, MapGround ground) {
        WallKinds kinds = new WallKinds(module);
        Wall rock = kinds.wall(DefaultEntries.wall(module));
        Map<Wall, LineMerger> lines = new LinkedHashMap<>();
        for (Square square : new Area(Square.ZERO, map.width() + 1, map.height() + 1).squares()) {
            for (Edge.Border border : Edge.Border.values()) {
                Edge edge = new Edge(square, border);
                Ref<Wall> built = map.wallOn(edge);
                boolean face = map.bounds().contains(square)
                        && map.bounds().contains(edge.across())
                        && ground.blocksSight(square) != ground.blocksSight(edge.across());
                if (!ground.hasOpening(edge) && (built != null || face)) {
                    lines.computeIfAbsent(built == null || face ? rock : kinds.wall(built), unused -> new LineMerger())
                            .add(Polygons.line(edge.ends()));
                }
            }
        }
        return lines.entrySet().stream()
                .flatMap(each -> ((Collection<?>) each.getValue().getMergedLineStrings())
                        .stream()
                                .flatMap(line ->
                                        Polygons.lines(DouglasPeuckerSimplifier.simplify((Geometry) line, 0)).stream())
                                .map(line -> new WallRun(line, each.getKey())))
                .toList();
    }

    private static JsonObject portal(InWall opening, Opening design) {
        boolean open = opening instanceof Door door && door.startsOpen();
        return Json.object(
                "position",
                point(opening.middle()),
                "bounds",
                points(List.of(opening.from(), opening.to())),
                "rotation",
                opening.from().angleTo(opening.to()),
                "closed",
                opening instanceof Door || design.stopsSight(),
                "freestanding",
                false,
                "delvekit",
                Json.object("kind", opening.design().id(), "door", opening instanceof Door, "open", open));
    }

    private static Optional<JsonObject> light(GameModule module, MapObject thing) {
        if (thing instanceof MapLight light) {
            return Optional.of(light(Spot.of(light.at()), light.radius(), light.color()));
        }
        return thing instanceof PlacedProp placed
                ? module.find(Kind.PROP, placed.prop())
                        .filter(prop -> prop.lightRadius() > 0)
                        .map(prop -> light(placed.centre(prop), prop.lightRadius(), prop.lightColor()))
                : Optional.empty();
    }

    private static JsonObject light(Spot at, int feet, Rgb color) {
        return Json.object(
                "position",
                point(at),
                "range",
                feet / Square.FEET,
                "intensity",
                1,
                "color",
                color(color),
                "shadows",
                true);
    }

    /** With its opacity first. */
    private static String color(Rgb color) {
        return "ff" + color.toString().substring(1);
    }

    private static JsonObject point(Spot spot) {
        return Json.object("x", Math.rint(spot.x() * 1e6) / 1e6, "y", Math.rint(spot.y() * 1e6) / 1e6);
    }

    private static List<JsonObject> points(List<Spot> line) {
        return line.stream().map(MapExport::point).toList();
    }
}
