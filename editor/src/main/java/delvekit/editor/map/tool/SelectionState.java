package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What is selected in a painter, and which of its layers can be reached. */
public final class SelectionState {
    private final Runnable onSelected;
    private Selection selection = Selection.NONE;
    private LayerLocks locks = new LayerLocks(Set.of(), Set.of(), LayerLocks.EVERYTHING);

    public SelectionState(Runnable onSelected) {
        this.onSelected = onSelected;
    }

    public Selection selection() {
        return selection;
    }

    public LayerLocks locks() {
        return locks;
    }

    public void select(Selection next) {
        selection = next;
        onSelected.run();
    }

    /** For a caller whose next step refreshes the painter anyway. */
    public void selectQuietly(Selection next) {
        selection = next;
    }

    /** An area that the map no longer holds is let go. */
    public void fit(GameMap map, LayerLocks now) {
        locks = now;
        if (selection
                .area()
                .filter(area -> !map.bounds().contains(area.farCorner()))
                .isPresent()) {
            selection = Selection.NONE;
        }
    }

    public List<MapObject> things(GameMap map) {
        return selection.things(map);
    }

    /** If there is exactly one. */
    public Optional<MapObject> thing(GameMap map) {
        return selection.thing().isEmpty() ? Optional.empty() : map.thing(selection.thing());
    }
}
