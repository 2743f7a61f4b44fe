package delvekit.editor.document;

import java.util.Optional;
import javafx.scene.Node;

/** What a tab shows. It keeps no content of its own: it draws the document, and edits it. */
public interface EntryView {
    Node node();

    /** Catches up with the document. Called only while it is the view in front. */
    void refresh();

    /** Brings a field of the entry into view, by the field part of its address. */
    default void reveal(String field) {}

    default void takeKeys() {}

    /** Runs the action once it could be shown with nothing stale in it. */
    default void whenReady(Runnable action) {
        action.run();
    }

    /** Where in its entry "Play from Here" starts: a square of a map, or a node's title. */
    default Optional<String> here() {
        return Optional.empty();
    }
}
