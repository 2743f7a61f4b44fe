package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.content.Thing;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import delvekit.runtime.effects.Spot;
import java.util.Comparator;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Picks a thing, and drags it. */
final class SelectTool implements Tool {
    private static final double DOOR_GRIP = 0.25;

    @Override
    public Card card() {
        return new Card(
                "Select",
                KeyCode.V,
                "mdi2c-cursor-default-outline",
                "Click a thing to inspect it, drag to move it, double-click to open it. Delete removes it.",
                Optional.empty(),
                false);
    }

    /** A door if the point is on its edge; else the smallest thing on the square, creatures before scenery. */
    static Optional<Thing> thingAt(GameModule module, GameMap map, Spot spot) {
        return map.things().stream()
                .filter(thing -> thing instanceof Thing.Door door
                        ? door.edge().equals(Edge.nearest(spot.x(), spot.y())) && isOn(door.edge(), spot)
                        : MapGround.areaOf(module, thing).contains(Gesture.squareOf(spot)))
                .min(Comparator.comparingInt(thing -> thing instanceof Thing.Door
                        ? 0
                        : thing instanceof Thing.Scenery
                                ? 2 + MapGround.areaOf(module, thing).squares().size()
                                : 1));
    }

    static boolean isOn(Edge edge, Spot spot) {
        return Math.abs(edge.isLevel() ? spot.y() - edge.middleY() : spot.x() - edge.middleX()) < DOOR_GRIP;
    }

    @Override
    public String selects(Gesture gesture, GameMap map) {
        return thingAt(gesture.module(), map, gesture.first()).map(Thing::id).orElse("");
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Square from = Gesture.squareOf(gesture.first());
        return thingAt(gesture.module(), map, gesture.first())
                .map(thing -> {
                    if (thing instanceof Thing.Door door) {
                        return Gesture.onMap(gesture.edge(), map)
                                ? map.with(new Thing.Door(
                                        door.id(),
                                        gesture.edge().square(),
                                        gesture.edge().border(),
                                        door.key()))
                                : map;
                    }
                    return map.with(Schema.with(
                            thing,
                            "at",
                            map.bounds()
                                    .nearestTo(thing.at()
                                            .plus(
                                                    gesture.square().x() - from.x(),
                                                    gesture.square().y() - from.y()))));
                })
                .orElse(map);
    }
}
