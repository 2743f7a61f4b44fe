package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Spanning;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.StagedMap;
import delvekit.runtime.effects.Spot;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.input.KeyCode;

/** Rubs out the things and walls that the pointer crosses. */
public final class EraseTool implements Tool {
    private static final int SAMPLES_A_SQUARE = 5;

    @Override
    public Card card() {
        return new Card(
                "Eraser",
                KeyCode.E,
                "mdi2e-eraser",
                "Drag over things and walls. With Shift, it clears whole squares, on every layer that is not locked.",
                Offer.INSPECTOR,
                "Size");
    }

    @Override
    public List<Edge> edges(Gesture gesture, GameMap map) {
        return !gesture.shift() && isOnWall(gesture.last(), map) ? List.of(gesture.edge()) : List.of();
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return edges(gesture, map).isEmpty() || gesture.settings().size() > 1 ? gesture.brushed(map) : List.of();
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
        GameMap left = map;
        if (gesture.shift()) {
            for (Square square : gesture.brushed(map)) {
                left = MapPieces.cleared(left, Area.of(square, 1));
            }
            return left;
        }
        if (gesture.settings().size() > 1) {
            Set<Square> rubbed = new HashSet<>(gesture.brushed(map));
            return StagedMap.only(map, thing -> !rubbed.contains(thing.at())).withWalls(Edge.within(rubbed), null);
        }
        for (int i = 0; i < gesture.points().size(); i++) {
            Spot from = gesture.points().get(Math.max(0, i - 1));
            Spot to = gesture.points().get(i);
            int samples = 1 + (int) (from.distanceTo(to) * SAMPLES_A_SQUARE);
            for (int sample = 1; sample <= samples; sample++) {
                Spot spot = from.towards(to, sample / (double) samples);
                Optional<MapObject> thing = SelectTool.thingAt(gesture.module(), map, spot);
                if (isOnWall(spot, map)
                        && thing.filter(OnEdge.class::isInstance).isEmpty()) {
                    left = left.withWall(Edge.nearest(spot.x(), spot.y()), null);
                } else if (thing.isPresent() && (i == 0 || !(thing.get() instanceof Spanning))) {
                    left = left.without(thing.get());
                }
            }
        }
        return left;
    }
}
