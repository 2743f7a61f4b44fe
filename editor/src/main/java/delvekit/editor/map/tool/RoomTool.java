package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.Room;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.floorplan.Patch;
import delvekit.model.floorplan.Polygons;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.module.StagedMap;
import delvekit.runtime.hud.KeyWords;
import java.util.List;
import java.util.Set;
import javafx.scene.input.KeyCode;

/** Lays a floor of any shape, and walls it round. */
public final class RoomTool implements Tool {
    enum Meets {
        LIES_OVER,
        JOINS,
        CUTS
    }

    @Override
    public Card card() {
        return new Card(
                "Room",
                KeyCode.M,
                "mdi2f-floor-plan",
                KeyWords.of(
                        "Drag out a box or a round room. For another shape, click each point and then the first again. Shift joins it to other rooms, and Ctrl frees it from the grid."),
                Offer.FLOOR,
                "");
    }

    @Override
    public List<List<Enum<?>>> options() {
        return List.of(List.of(Figure.BOX, Figure.ROUND, Figure.CORNERS, Figure.CURVE), List.of(Meets.values()));
    }

    @Override
    public boolean takesPoints(ToolSettings settings) {
        return settings.option(Figure.BOX).takesPoints();
    }

    @Override
    public boolean previews(Gesture gesture) {
        return gesture.hand().clicked();
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return takesPoints(gesture.settings()) || gesture.hasMoved() ? List.of() : List.of(gesture.square());
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        return Selection.of(gesture.newId());
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        List<Vertex> vertices =
                gesture.settings().option(Figure.BOX).of(gesture, map, 1).vertices();
        Room.Meeting meeting = switch (gesture.settings().option(Meets.LIES_OVER)) {
            case LIES_OVER -> gesture.shift() ? Room.Meeting.JOINS_THEM : Room.Meeting.LIES_OVER_THEM;
            case JOINS -> Room.Meeting.JOINS_THEM;
            case CUTS -> Room.Meeting.CUTS_THEM;
        };
        Room room = Outlined.through(MapObject.blank(Room.class, gesture.newId(), gesture.square()), vertices)
                .withFloor(
                        meeting == Room.Meeting.CUTS_THEM
                                ? Ref.none()
                                : Ref.to(gesture.settings().choice()))
                .withWall(gesture.settings().wall())
                .withMeeting(meeting)
                .withOrder(Arranging.topOrder(gesture.whole(map)) + 1);
        return vertices.size() < 3 || (gesture.free() && !gesture.hasMoved())
                ? map
                : Patch.of(Polygons.inside(room.curve().spots()))
                        .map(inside -> cleared(map, inside))
                        .orElse(map)
                        .with(room);
    }

    /** Of what was built or painted on the grid, nothing stays standing in the new room. */
    private static GameMap cleared(GameMap map, Patch inside) {
        List<Square> squares = Lists.without(
                inside.bounds().squares(), square -> !map.bounds().contains(square) || !inside.holds(Spot.of(square)));
        Set<Edge> gone = Set.copyOf(Edge.within(Set.copyOf(squares)));
        return StagedMap.only(
                        map,
                        thing -> !(thing instanceof InWall opening
                                && opening.points().isEmpty()
                                && gone.contains(opening.edge())))
                .withWalls(gone, null)
                .withInlay(squares, null);
    }
}
