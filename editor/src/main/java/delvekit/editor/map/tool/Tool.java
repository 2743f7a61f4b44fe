package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Address;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.runtime.draw.Box;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** A painting tool: a function from a gesture and a map to a map, with what is needed to offer it. */
public interface Tool {
    /** What its panel offers. */
    enum Offer {
        INSPECTOR,
        PAINT,
        FLOOR,
        WALL,
        CREATURE,
        PROP,
        MAP,
        STAMP,
        ROAD,
        OPENING,
        THEME
    }

    /** @param size what its slider sets; empty for none */
    record Card(String name, KeyCode key, String icon, String hint, Offer offer, String size) {}

    Card card();

    /** The top of its slider. */
    default int largestSize() {
        return 9;
    }

    /** The lists from each of which the author takes one. The first of each is the usual. */
    default List<List<Enum<?>>> options() {
        return List.of();
    }

    /** Whether a click adds a point to a line, which is drawn once it has them all. */
    default boolean takesPoints(ToolSettings settings) {
        return false;
    }

    /** @param map as it was when the gesture began */
    GameMap apply(Gesture gesture, GameMap map);

    /** What more it does to the module once the button is released, in the same step to undo. */
    default GameModule finish(Gesture gesture, GameModule module) {
        return module;
    }

    /** Where to go next. */
    default Optional<Address> leadsTo(Gesture gesture, GameMap map) {
        return Optional.empty();
    }

    /** Whether hovering shows what a click would make, as well as where. */
    default boolean previews(Gesture gesture) {
        return false;
    }

    /** The squares and edges to outline under the pointer. */
    default List<Square> squares(Gesture gesture, GameMap map) {
        return card().size().isEmpty() ? List.of(gesture.square()) : gesture.brushed(map);
    }

    default List<Edge> edges(Gesture gesture, GameMap map) {
        return List.of();
    }

    /** A box to outline that is free of the grid, in squares. */
    default Optional<Box> box(Gesture gesture) {
        return Optional.empty();
    }

    /** What is selected as the gesture goes on. */
    default Selection selects(Gesture gesture, GameMap map) {
        return Selection.NONE;
    }
}
