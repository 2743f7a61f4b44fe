package delvekit.editor.map.tool;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.StagedMap;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.input.KeyCode;

/** Lays a floor and walls it round. */
public final class RoomTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Room",
                KeyCode.M,
                "mdi2f-floor-plan",
                "Drag from corner to corner. With Shift, it merges with the rooms that it overlaps.",
                Offer.FLOOR,
                "");
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return gesture.dragged(map).squares();
    }

    /** Whether a square is the floor of a room or corridor already. */
    static boolean isBuilt(Gesture gesture, GameMap map, Square square) {
        Ref<Terrain> painted = map.terrain().get(square.x(), square.y());
        return painted != null
                && (painted.id().equals(gesture.settings().choice())
                        || gesture.module()
                                .find(Kind.TERRAIN, painted)
                                .filter(Terrain::straightEdges)
                                .isPresent());
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Area room = gesture.dragged(map);
        List<Edge> inner = new ArrayList<>();
        List<Edge> outer = new ArrayList<>();
        for (Square square : room.squares()) {
            for (Square step : Square.SIDES) {
                Square next = square.plus(step);
                if (room.contains(next)) {
                    inner.add(Edge.between(square, next));
                } else if (!isOpening(gesture, map, square, next)) {
                    outer.add(Edge.between(square, next));
                }
            }
        }
        Set<Edge> gone = new HashSet<>(inner);
        return StagedMap.only(map, thing -> !(thing instanceof Door door && gone.contains(door.edge())))
                .withTerrain(room.squares(), Ref.to(gesture.settings().choice()))
                .withWalls(inner, null)
                .withWalls(outer, gesture.settings().wall());
    }

    /** A corridor that the room is drawn over keeps its way in, and a merging room loses the wall between. */
    private static boolean isOpening(Gesture gesture, GameMap map, Square inside, Square outside) {
        Edge edge = Edge.between(inside, outside);
        Square side = edge.isLevel() ? new Square(1, 0) : new Square(0, 1);
        boolean corridor = map.wallOn(Edge.between(outside, outside.plus(side))) != null
                && map.wallOn(Edge.between(outside, outside.plus(-side.x(), -side.y()))) != null;
        return map.wallOn(edge) == null
                && isBuilt(gesture, map, inside)
                && isBuilt(gesture, map, outside)
                && (gesture.shift() || corridor);
    }
}
