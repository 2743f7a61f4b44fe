package delvekit.editor.document;

import delvekit.model.module.GameModule;
import javafx.scene.Node;

/** Choices that are shown under a new entry's name, and decide what it starts as. */
public interface Recipe {
    Node node();

    GameModule addTo(GameModule module, String id, String name);
}
