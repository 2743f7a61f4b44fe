package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** A painting tool: a function from a gesture and a map to a map, with what is needed to offer it. */
interface Tool {

    /** @param palette the kind that its palette offers, if it has one */
    record Card(String name, KeyCode key, String icon, String hint, Optional<Kind<?>> palette, boolean sized) {}

    Card card();

    /** @param map as it was when the gesture began */
    GameMap apply(Gesture gesture, GameMap map);

    /** The squares and edges to outline under the pointer. */
    default List<Square> squares(Gesture gesture, GameMap map) {
        return card().sized() ? gesture.brushed(map) : List.of(gesture.square());
    }

    default List<Edge> edges(Gesture gesture, GameMap map) {
        return List.of();
    }

    /** The id of the thing to select once the gesture is over. */
    default String selects(Gesture gesture, GameMap map) {
        return "";
    }
}
