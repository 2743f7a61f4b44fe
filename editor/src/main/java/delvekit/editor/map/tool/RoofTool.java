package delvekit.editor.map.tool;

import delvekit.editor.map.generate.Enclosure;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.Room;
import delvekit.model.core.Lists;
import delvekit.model.floorplan.Patch;
import delvekit.model.floorplan.Polygons;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.module.MapGround;
import delvekit.model.module.StagedMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.scene.input.KeyCode;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** Roofs a building. */
public final class RoofTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Roof",
                KeyCode.DIGIT5,
                "mdi2h-home-roof",
                "Click inside a room, or drag out a box. The roof hides it until the party comes in. With Shift, it is taken off.",
                Offer.INSPECTOR,
                "");
    }

    @Override
    public List<List<Enum<?>>> options() {
        return List.of(List.of(Room.Roof.THATCH, Room.Roof.SHINGLES, Room.Roof.TILES, Room.Roof.SLATE));
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return gesture.dragged(map).squares();
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Room.Roof roof = gesture.shift() ? Room.Roof.NONE : gesture.settings().option(Room.Roof.THATCH);
        Area box = gesture.dragged(map);
        boolean click = box.width() * box.height() == 1;
        List<Room> rooms = !click
                ? List.of()
                : Lists.without(
                        map.all(Room.class),
                        room -> room.meeting() == Room.Meeting.CUTS_THEM
                                || (!room.wall().isSet() && room.roof() == Room.Roof.NONE)
                                || Patch.of(inside(room))
                                        .filter(patch -> patch.holds(gesture.last()))
                                        .isEmpty());
        if (!rooms.isEmpty()) {
            List<Room> roofed =
                    joined(map, rooms).stream().map(room -> room.withRoof(roof)).toList();
            return StagedMap.only(
                    map.replacing(roofed),
                    thing -> !(thing instanceof Room room
                            && roofed.contains(room)
                            && roof == Room.Roof.NONE
                            && !room.wall().isSet()
                            && !room.floor().isSet()));
        }
        Set<Square> squares = click
                ? Enclosure.around(
                        new MapGround(gesture.module(), gesture.whole(map), door -> false),
                        gesture.square(),
                        map.bounds())
                : Set.copyOf(box.squares());
        if (roof == Room.Roof.NONE
                || squares.isEmpty()
                || (click
                        && squares.containsAll(
                                List.of(map.bounds().corner(), map.bounds().farCorner())))) {
            return map;
        }
        List<Spot> ring = Polygons.lines(DouglasPeuckerSimplifier.simplify(Polygons.of(squares), 0))
                .get(0);
        return map.with(Outlined.through(
                        MapObject.blank(Room.class, gesture.newId(), gesture.square()),
                        ring.stream().skip(1).map(Vertex::corner).toList())
                .withName("Roof")
                .withRoof(roof)
                .withOrder(Arranging.topOrder(map) + 1));
    }

    private static Geometry inside(Room room) {
        return Polygons.inside(room.curve().spots());
    }

    /** With all that are joined to them, since those make one room. */
    private static List<Room> joined(GameMap map, List<Room> first) {
        List<Room> all = new ArrayList<>(first);
        for (int i = 0; i < all.size(); i++) {
            Room room = all.get(i);
            all.addAll(Lists.without(
                    map.all(Room.class),
                    other -> all.contains(other)
                            || !other.wall().isSet()
                            || (other.order() > room.order() ? other : room).meeting() != Room.Meeting.JOINS_THEM
                            || !inside(other).intersects(inside(room))));
        }
        return all;
    }
}
