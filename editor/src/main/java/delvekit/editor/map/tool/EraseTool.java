package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.map.WallLine;
import delvekit.model.core.Ids;
import delvekit.model.floorplan.Polygons;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.StagedMap;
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
                "Drag over things and walls; a room's wall gets a gap. With Shift, it clears whole squares, on every layer that is not locked.",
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
                && Picking.isOn(edge, spot)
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
            return StagedMap.only(
                            map,
                            thing -> !rubbed.contains(thing.at())
                                    || (thing instanceof Outlined && !(thing instanceof InWall)))
                    .withWalls(Edge.within(rubbed), null);
        }
        for (int i = 0; i < gesture.points().size(); i++) {
            Spot from = gesture.points().get(Math.max(0, i - 1));
            Spot to = gesture.points().get(i);
            int samples = 1 + (int) (from.distanceTo(to) * SAMPLES_A_SQUARE);
            for (int sample = 1; sample <= samples; sample++) {
                Spot spot = from.towards(to, sample / (double) samples);
                Optional<MapObject> thing = Picking.thingAt(gesture.module(), map, spot);
                if (thing.filter(found -> !(found instanceof Spanning)).isEmpty()
                        && !isOnWall(spot, map)
                        && Seating.wallNear(gesture.module(), map, spot, 0.2).isPresent()) {
                    left = breached(gesture.along(List.of(spot)), left);
                } else if (isOnWall(spot, map)
                        && thing.filter(OnEdge.class::isInstance).isEmpty()) {
                    left = left.withWall(Edge.nearest(spot.x(), spot.y()), null);
                } else if (thing.isPresent()
                        && !(thing.get() instanceof PlacedOpening gap
                                && !gap.design().isSet())
                        && (i == 0 || !(thing.get() instanceof Spanning))) {
                    left = left.without(thing.get());
                }
            }
        }
        return left;
    }

    /** A short free wall goes whole, and any other gets a gap. */
    private static GameMap breached(Gesture at, GameMap map) {
        Optional<MapObject> scrap = Picking.lineAt(at.module(), map, at.last(), 0)
                .filter(thing -> thing instanceof WallLine line
                        && Polygons.line(line.curve().spots()).getLength() < 2);
        PlacedOpening gap = Seating.seated(MapObject.blank(PlacedOpening.class, "", at.square()), at, map, 1);
        return scrap.isPresent()
                ? map.without(scrap.get())
                : Picking.thingAt(at.module(), map, at.last())
                                        .filter(InWall.class::isInstance)
                                        .isPresent()
                                || Seating.wallNear(at.module(), map, at.last(), 0.2)
                                        .isEmpty()
                        ? map
                        : map.with(gap.withId(Ids.derive(at.newId() + gap.middle())));
    }
}
