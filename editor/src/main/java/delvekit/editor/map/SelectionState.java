package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.content.Thing;
import java.util.Optional;
import java.util.Set;

/** What is selected in a painter, and which of its layers can be reached. */
final class SelectionState {
    private final Runnable onSelected;
    private Selection selection = Selection.NONE;
    private Planes planes = new Planes(Set.of(), Set.of(), Planes.EVERYTHING);

    SelectionState(Runnable onSelected) {
        this.onSelected = onSelected;
    }

    Selection selection() {
        return selection;
    }

    Planes planes() {
        return planes;
    }

    void select(Selection next) {
        selection = next;
        onSelected.run();
    }

    /** For a caller whose next step refreshes the painter anyway. */
    void selectQuietly(Selection next) {
        selection = next;
    }

    /** An area that the map no longer holds is let go. */
    void fit(GameMap map, Planes now) {
        planes = now;
        if (selection
                .area()
                .filter(area -> !map.bounds().contains(area.farCorner()))
                .isPresent()) {
            selection = Selection.NONE;
        }
    }

    Optional<Thing> thing(GameMap map) {
        return selection.thing().isEmpty() ? Optional.empty() : map.thing(selection.thing());
    }
}
