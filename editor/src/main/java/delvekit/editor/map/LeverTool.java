package delvekit.editor.map;

import delvekit.model.content.Device;
import delvekit.model.content.GameMap;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Places a lever, and ties doors to it. */
final class LeverTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Lever",
                KeyCode.J,
                "mdi2e-electric-switch",
                "Click to place or choose a lever, then click the doors that it moves.",
                Offer.INSPECTOR,
                "");
    }

    private static Optional<Thing> under(Gesture gesture, GameMap map) {
        return SelectTool.thingAt(gesture.module(), map, gesture.last());
    }

    @Override
    public List<Edge> edges(Gesture gesture, GameMap map) {
        return under(gesture, map).orElse(null) instanceof Thing.Door door ? List.of(door.edge()) : List.of();
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return edges(gesture, map).isEmpty() ? List.of(gesture.square()) : List.of();
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        Thing under = under(gesture, map).orElse(null);
        return under instanceof Thing.Door
                ? gesture.kit().selection()
                : Selection.of(under instanceof Device.Lever ? under.id() : gesture.newId());
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Thing under = under(gesture, map).orElse(null);
        if (!(under instanceof Thing.Door door)) {
            return under instanceof Device.Lever || !map.bounds().contains(gesture.square())
                    ? map
                    : map.with(Thing.blank(Device.Lever.class, gesture.newId(), gesture.square()));
        }
        if (!(map.thing(gesture.kit().selection().thing()).orElse(null) instanceof Device.Lever lever)) {
            return map;
        }
        GameMap tied = map.with(lever.withDoors(
                lever.doors().contains(door.id())
                        ? Lists.without(lever.doors(), door.id()::equals)
                        : Lists.plus(lever.doors(), door.id())));
        return tied.with(door.withBarred(tied.all(Device.Lever.class).stream()
                .anyMatch(each -> each.doors().contains(door.id()))));
    }
}
