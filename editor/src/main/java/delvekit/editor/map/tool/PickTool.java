package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import javafx.scene.input.KeyCode;

/** Takes up what is under the pointer. It changes nothing, so the toolbox does the work. */
public final class PickTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Eyedropper",
                KeyCode.I,
                "mdi2e-eyedropper",
                "Click a creature, prop, wall, tile or terrain to go on with more of the same.",
                Offer.INSPECTOR,
                "");
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        return map;
    }
}
