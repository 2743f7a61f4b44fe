package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import javafx.scene.input.KeyCode;

/** Moves the party's start. */
public final class StartTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Party start",
                KeyCode.S,
                "mdi2f-flag-outline",
                "Click where the party first appears on this map.",
                Offer.INSPECTOR,
                "");
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        return map.withStart(map.bounds().nearestTo(gesture.square()));
    }
}
