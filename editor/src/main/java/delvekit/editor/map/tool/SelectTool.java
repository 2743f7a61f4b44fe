package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Spanning;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.runtime.effects.Spot;
import java.util.Comparator;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Picks a thing or a rectangle, and drags it. */
public final class SelectTool implements Tool {
    private static final double EDGE_GRIP = 0.25;

    @Override
    public Card card() {
        return new Card(
                "Select",
                KeyCode.V,
                "mdi2c-cursor-default-outline",
                "Click a thing to inspect it, drag to move it, double-click to open it. Drag from bare ground, or with Shift, to select a part of the map.",
                Offer.INSPECTOR,
                "");
    }

    /** A door or ladder if the point is on its edge; else the smallest thing on the square, with scenery and regions last. */
    public static Optional<MapObject> thingAt(GameModule module, GameMap map, Spot spot) {
        return ObjectIndex.of(module, map).near(Area.of(Gesture.squareOf(spot), 1)).stream()
                .filter(thing -> thing instanceof OnEdge on
                        ? on.edge().equals(Edge.nearest(spot.x(), spot.y())) && isOn(on.edge(), spot)
                        : MapGround.areaOf(module, thing).contains(Gesture.squareOf(spot)))
                .min(Comparator.comparingInt(thing -> thing instanceof OnEdge
                        ? 0
                        : thing instanceof PlacedProp || thing instanceof Spanning
                                ? 2
                                        + MapGround.areaOf(module, thing).width()
                                                * MapGround.areaOf(module, thing)
                                                        .height()
                                : 1));
    }

    public static boolean isOn(Edge edge, Spot spot) {
        return Math.abs(edge.isLevel() ? spot.y() - edge.middleY() : spot.x() - edge.middleX()) < EDGE_GRIP;
    }

    private static Optional<Area> held(Gesture gesture) {
        return gesture.settings()
                .selection()
                .area()
                .filter(area -> !gesture.shift() && area.contains(Gesture.squareOf(gesture.first())));
    }

    private static Optional<MapObject> grabbed(Gesture gesture, GameMap map) {
        return thingAt(gesture.module(), map, gesture.first())
                .filter(unused -> !gesture.shift() && held(gesture).isEmpty());
    }

    /** Where the drag takes an area, short of leaving the map. */
    private static Area carried(Gesture gesture, GameMap map, Area area) {
        Square from = Gesture.squareOf(gesture.first());
        Area room = new Area(
                new Square(0, 0),
                Math.max(1, map.width() - area.width() + 1),
                Math.max(1, map.height() - area.height() + 1));
        return from.equals(gesture.square())
                ? area
                : new Area(
                        room.nearestTo(area.corner()
                                .plus(
                                        gesture.square().x() - from.x(),
                                        gesture.square().y() - from.y())),
                        area.width(),
                        area.height());
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        return held(gesture)
                .map(area -> Selection.of(carried(gesture, map, area)))
                .or(() -> grabbed(gesture, map).map(thing -> Selection.of(thing.id())))
                .orElse(
                        gesture.first().distanceTo(gesture.last()) < 0.4
                                ? Selection.NONE
                                : Selection.of(gesture.dragged(map)));
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Optional<Area> area = held(gesture);
        if (area.isPresent()) {
            return MapPieces.moved(
                    gesture.module(),
                    map,
                    area.get(),
                    carried(gesture, map, area.get()).corner(),
                    piece -> piece);
        }
        return grabbed(gesture, map)
                .map(thing -> thing instanceof OnEdge
                        ? Gesture.onMap(gesture.edge(), map) ? map.with(OnEdge.put(thing, gesture.edge())) : map
                        : map.with(MapObject.moved(
                                thing,
                                carried(gesture, map, MapGround.areaOf(gesture.module(), thing))
                                        .corner())))
                .orElse(map);
    }
}
