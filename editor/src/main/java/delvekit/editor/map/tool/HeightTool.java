package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Layer;
import delvekit.model.grid.Square;
import javafx.scene.input.KeyCode;

/** Raises and lowers the ground. */
public final class HeightTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Height",
                KeyCode.H,
                "mdi2s-stairs",
                "Drag to raise the ground five feet; with Shift, to lower it. Ten feet is a ledge, which takes a ladder.",
                Offer.INSPECTOR,
                "Size");
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Layer.Draft<Integer> heights = map.elevation().draft();
        for (Square square : gesture.brushed(map)) {
            int height = Math.max(
                    -GameMap.HIGHEST, Math.min(GameMap.HIGHEST, map.elevationAt(square) + (gesture.shift() ? -1 : 1)));
            heights.set(square.x(), square.y(), height == 0 ? null : height);
        }
        return map.withElevation(heights.build());
    }
}
