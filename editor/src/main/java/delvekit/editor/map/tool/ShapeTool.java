package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Words;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import javafx.scene.input.KeyCode;

/** The tools that put paint on some squares, or with Shift take it off. */
public enum ShapeTool implements Tool {
    BRUSH(KeyCode.B, "mdi2b-brush", "Drag to paint.", "Size"),
    LINE(KeyCode.N, "mdi2v-vector-line", "Drag from end to end.", "Width"),
    RECTANGLE(KeyCode.R, "mdi2r-rectangle-outline", "Drag from corner to corner.", ""),
    ELLIPSE(KeyCode.O, "mdi2e-ellipse-outline", "Drag out the box that holds it.", ""),
    FILL(KeyCode.F, "mdi2f-format-color-fill", "Click to fill like ground, up to walls and doors.", "");

    /** A fill is outlined only this far from the pointer, so that hovering stays quick. */
    private static final int PREVIEWED = 20;

    private final KeyCode key;
    private final String icon;
    private final String hint;
    private final String size;

    ShapeTool(KeyCode key, String icon, String hint, String size) {
        this.key = key;
        this.icon = icon;
        this.hint = hint;
        this.size = size;
    }

    @Override
    public Card card() {
        return new Card(Words.label(this), key, icon, hint + " Shift erases.", Offer.PAINT, size);
    }

    @Override
    public boolean previews(Gesture gesture) {
        return this != FILL && !gesture.shift() && gesture.settings().density() == 100;
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return this == FILL
                ? flood(gesture, map, Area.of(gesture.first().square(), 1).grown(PREVIEWED))
                : covered(gesture, map);
    }

    private List<Square> covered(Gesture gesture, GameMap map) {
        Area box = Area.spanning(gesture.first().square(), gesture.square());
        return switch (this) {
            case BRUSH ->
                gesture.settings().paint() instanceof Paint.Tiles block
                                && gesture.settings().size() == 1
                                && gesture.settings().density() == 100
                                && !gesture.shift()
                        ? gesture.brushed(map).stream()
                                .flatMap(square -> new Area(
                                                square,
                                                Math.max(1, block.width()),
                                                Math.max(1, block.rows().size()))
                                        .squares().stream())
                                .filter(map.bounds()::contains)
                                .distinct()
                                .toList()
                        : gesture.brushed(map);
            case LINE -> gesture.along(List.of(gesture.first(), gesture.last())).brushed(map);
            case RECTANGLE, ELLIPSE ->
                gesture.dragged(map).squares().stream()
                        .filter(square -> box.contains(square)
                                && (this == RECTANGLE
                                        || Math.hypot(
                                                        (square.x() + 0.5 - box.centreX()) / box.width(),
                                                        (square.y() + 0.5 - box.centreY()) / box.height())
                                                <= 0.5))
                        .toList();
            case FILL -> flood(gesture, map, map.bounds());
        };
    }

    private static List<Square> flood(Gesture gesture, GameMap map, Area within) {
        Square seed = gesture.first().square();
        if (!map.bounds().contains(seed)) {
            return List.of();
        }
        Paint paint = gesture.settings().paint();
        MapGround ground = new MapGround(gesture.module(), gesture.whole(map), door -> false);
        Object held = paint.heldAt(ground, map, seed);
        List<Square> filled = new ArrayList<>(List.of(seed));
        BitSet seen = new BitSet();
        seen.set(seed.y() * map.width() + seed.x());
        for (int i = 0; i < filled.size(); i++) {
            for (Square step : Square.SIDES) {
                Square next = filled.get(i).plus(step);
                if (map.bounds().contains(next)
                        && within.contains(next)
                        && !seen.get(next.y() * map.width() + next.x())
                        && paint.heldAt(ground, map, next).equals(held)
                        && !ground.blocksMovement(Edge.between(filled.get(i), next))) {
                    seen.set(next.y() * map.width() + next.x());
                    filled.add(next);
                }
            }
        }
        return filled;
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        ToolSettings settings = gesture.settings();
        List<Square> squares = covered(gesture, map);
        return gesture.shift()
                ? settings.paint().erased(map, squares, gesture)
                : settings.paint()
                        .onto(
                                map,
                                settings.density() == 100
                                        ? squares
                                        : squares.stream()
                                                .filter(square -> gesture.chance(square, "", 100) < settings.density())
                                                .toList(),
                                gesture);
    }
}
