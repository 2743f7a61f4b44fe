package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.content.Terrain;
import delvekit.model.content.Thing;
import delvekit.model.core.Layer;
import delvekit.model.core.Ref;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.runtime.effects.Spot;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Rubs out the things and walls that the pointer crosses. */
final class EraseTool implements Tool {
    private static final int SAMPLES_A_SQUARE = 5;

    @Override
    public Card card() {
        return new Card(
                "Eraser",
                KeyCode.E,
                "mdi2e-eraser",
                "Drag over things and walls. With Shift, returns terrain to the map's base ground.",
                Optional.empty(),
                false);
    }

    @Override
    public List<Edge> edges(Gesture gesture, GameMap map) {
        return isOnWall(gesture.last(), map) ? List.of(gesture.edge()) : List.of();
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return isOnWall(gesture.last(), map) ? List.of() : List.of(gesture.square());
    }

    /** Not at a corner, where a drag along one wall would clip those that join it. */
    private static boolean isOnWall(Spot spot, GameMap map) {
        Edge edge = Edge.nearest(spot.x(), spot.y());
        return map.wallOn(edge) != null
                && SelectTool.isOn(edge, spot)
                && spot.distanceTo(new Spot(edge.middleX(), edge.middleY())) < 0.36;
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        if (gesture.shift()) {
            Layer.Draft<Ref<Terrain>> terrain = map.terrain().draft();
            gesture.brushed(map).forEach(square -> terrain.set(square.x(), square.y(), null));
            return map.withTerrain(terrain.build());
        }
        GameMap left = map;
        for (int i = 0; i < gesture.points().size(); i++) {
            Spot from = gesture.points().get(Math.max(0, i - 1));
            Spot to = gesture.points().get(i);
            int samples = 1 + (int) (from.distanceTo(to) * SAMPLES_A_SQUARE);
            for (int sample = 1; sample <= samples; sample++) {
                Spot spot = from.towards(to, sample / (double) samples);
                Optional<Thing> thing = SelectTool.thingAt(gesture.module(), map, spot);
                if (isOnWall(spot, map)
                        && thing.filter(Thing.Door.class::isInstance).isEmpty()) {
                    left = left.withWall(Edge.nearest(spot.x(), spot.y()), null);
                } else if (thing.isPresent()) {
                    left = left.without(thing.get());
                }
            }
        }
        return left;
    }
}
