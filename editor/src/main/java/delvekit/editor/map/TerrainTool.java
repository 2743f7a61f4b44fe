package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.content.Terrain;
import delvekit.model.core.Layer;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Paints terrain, freehand or as a rectangle. */
record TerrainTool(boolean rectangle) implements Tool {
    @Override
    public Card card() {
        return rectangle
                ? new Card(
                        "Terrain rectangle",
                        KeyCode.R,
                        "mdi2r-rectangle-outline",
                        "Drag from corner to corner.",
                        Optional.of(Kind.TERRAIN),
                        false)
                : new Card(
                        "Terrain brush",
                        KeyCode.B,
                        "mdi2b-brush",
                        "Drag to paint. Solid terrain, such as rock, walls squares off.",
                        Optional.of(Kind.TERRAIN),
                        true);
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        Area area = Area.spanning(Gesture.squareOf(gesture.first()), gesture.square());
        return rectangle
                ? area.squares().stream().filter(map.bounds()::contains).toList()
                : gesture.brushed(map);
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Layer.Draft<Ref<Terrain>> terrain = map.terrain().draft();
        squares(gesture, map).forEach(square -> terrain.set(square.x(), square.y(), Ref.to(gesture.choice())));
        return map.withTerrain(terrain.build());
    }
}
