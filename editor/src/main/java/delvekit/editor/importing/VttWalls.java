package delvekit.editor.importing;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Ids;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.floorplan.Polygons;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.runtime.draw.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;

/** Reads a Universal VTT map's walls, doors and windows, in their true shapes. */
final class VttWalls {
    /** In squares. The grid can find no way through a narrower opening. */
    private static final double NARROWEST = 0.6;

    private static final double DOUBLE = 1.6;

    private final ImportResult result;
    private final GameMap map;
    private final Function<ForeignFields, Spot> place;
    private final List<MapObject> things = new ArrayList<>();
    private final List<String> windows = new ArrayList<>();
    private long wallsOutside;
    private long doorsOutside;

    private VttWalls(ImportResult result, GameMap map, Function<ForeignFields, Spot> place) {
        this.result = result;
        this.map = map;
        this.place = place;
    }

    static GameMap onto(ImportResult result, GameMap map, ForeignFields root, Function<ForeignFields, Spot> place) {
        VttWalls reader = new VttWalls(result, map, place);
        Ref<Wall> usual = DefaultEntries.wall(result.module());
        Stream.of("line_of_sight", "objects_line_of_sight")
                .map(root.json()::get)
                .filter(JsonArray.class::isInstance)
                .flatMap(lines -> lines.getAsJsonArray().asList().stream())
                .filter(JsonElement::isJsonArray)
                .forEach(line -> reader.wall(ForeignFields.objects(line.getAsJsonArray()), usual));
        root.child("delvekit")
                .list("low_walls")
                .forEach(low -> reader.wall(
                        low.list("line"),
                        reader.known(Kind.WALL, low.text("wall")).orElse(DefaultEntries.fence(result.module()))));
        // Dungeondraft, whose format this is, writes a window as a portal that is not closed.
        boolean unclosedIsOpen = root.text("software").matches("(?i).*arkenforge.*");
        root.list("portals").forEach(portal -> reader.portal(portal, unclosedIsOpen));
        return reader.reported(map.plus(reader.things));
    }

    private <T> Optional<Ref<T>> known(Kind<T> kind, String id) {
        return result.module().find(kind, id).map(unused -> Ref.to(id));
    }

    private void wall(List<ForeignFields> points, Ref<Wall> kind) {
        if (points.size() < 2) {
            return;
        }
        Geometry line = Polygons.line(points.stream().map(place).toList());
        Geometry picture = Polygons.of(map.bounds());
        if (!line.intersects(picture.buffer(0.01))) {
            wallsOutside++;
            return;
        }
        Geometry around = Polygons.of(map.bounds().grown(1));
        for (List<Spot> part : Polygons.lines(around.covers(line) ? line : Polygons.within(line, around))) {
            List<Vertex> vertices = Stream.concat(
                            Stream.of(part.get(0)), Segment.along(part).stream().map(Segment::to))
                    .map(Vertex::corner)
                    .toList();
            if (Set.copyOf(vertices).size() > 1 && Polygons.line(part).intersects(picture.buffer(0.01))) {
                things.add(Outlined.through(MapObject.blank(WallLine.class, Ids.mint(), Square.ZERO), vertices)
                        .withWall(kind));
            }
        }
    }

    private void portal(ForeignFields portal, boolean unclosedIsOpen) {
        List<Spot> ends = (portal.list("bounds").isEmpty() ? List.of(portal.child("position")) : portal.list("bounds"))
                .stream().map(place).toList();
        Segment given = new Segment(ends.get(0), ends.get(ends.size() - 1));
        if (!new Box(0, 0, map.width(), map.height())
                .inset(-0.01)
                .contains(given.middle().x(), given.middle().y())) {
            doorsOutside++;
            return;
        }
        double half = Math.max(NARROWEST, given.length()) / 2;
        List<Vertex> span = (given.length() == 0
                        ? Edge.nearest(given.from().x(), given.from().y()).ends()
                        : List.of(
                                given.middle().moved(given.angle(), -half),
                                given.middle().moved(given.angle(), half)))
                .stream().map(Vertex::corner).toList();
        ForeignFields ours = portal.child("delvekit");
        Optional<Ref<Opening>> named = known(Kind.OPENING, ours.text("kind"));
        boolean closed = portal.flag("closed", true);
        if (ours.flag("door", closed || unclosedIsOpen)) {
            things.add(Outlined.through(MapObject.blank(Door.class, Ids.mint(), Square.ZERO), span)
                    .withStartsOpen(ours.flag("open", !closed && !ours.has("door")))
                    .withDesign(named.orElse(
                            given.length() >= DOUBLE && !ours.has("door")
                                    ? DefaultEntries.opening(result.module(), Opening.Look.DOUBLE_DOOR)
                                    : Ref.none())));
        } else {
            things.add(Outlined.through(MapObject.blank(PlacedOpening.class, Ids.mint(), Square.ZERO), span)
                    .withDesign(named.orElse(DefaultEntries.opening(result.module(), Opening.Look.WINDOW))));
            if (named.isEmpty()) {
                windows.add(given.middle().square().toString());
            }
        }
    }

    private GameMap reported(GameMap walled) {
        if (!windows.isEmpty()) {
            result.warn(
                    "Taken for windows, which can be seen through but not walked through: "
                            + Words.count(windows.size(), "open portal") + ", at " + String.join("; ", windows)
                            + ". Some programs write an open door in the same way. If one is a door, put one on it with the Door tool.");
        }
        if (wallsOutside + doorsOutside > 0) {
            result.warn("Left out: " + Words.count(wallsOutside, "wall") + " and " + Words.count(doorsOutside, "door")
                    + " outside the picture.");
        }
        warnOfNarrows(result, MapGround.floorplanOf(result.module(), walled));
        return walled;
    }

    static void warnOfNarrows(ImportResult result, Floorplan plan) {
        plan.narrows()
                .forEach(square -> result.warn("The way through at " + square
                        + " is too narrow for the grid. Open it with the eraser if it matters."));
    }
}
