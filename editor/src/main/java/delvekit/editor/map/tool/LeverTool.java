package delvekit.editor.map.tool;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Lists;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Places a lever, and ties doors to it. */
public final class LeverTool implements Tool {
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

    private static Optional<MapObject> under(Gesture gesture, GameMap map) {
        return Picking.thingAt(gesture.module(), map, gesture.last());
    }

    @Override
    public List<Edge> edges(Gesture gesture, GameMap map) {
        return under(gesture, map).orElse(null) instanceof Door door
                ? MapGround.floorplanOf(gesture.module(), map).edgesOf(door)
                : List.of();
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return edges(gesture, map).isEmpty() ? List.of(gesture.square()) : List.of();
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        MapObject under = under(gesture, map).orElse(null);
        return under instanceof Door
                ? gesture.settings().selection()
                : Selection.of(under instanceof Lever ? under.id() : gesture.newId());
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        MapObject under = under(gesture, map).orElse(null);
        if (!(under instanceof Door door)) {
            return under instanceof Lever || !map.bounds().contains(gesture.square())
                    ? map
                    : map.with(MapObject.blank(Lever.class, gesture.newId(), gesture.square()));
        }
        if (!(map.thing(gesture.settings().selection().thing()).orElse(null) instanceof Lever lever)) {
            return map;
        }
        GameMap tied = map.with(lever.withDoors(
                lever.doors().contains(door.id())
                        ? Lists.without(lever.doors(), door.id()::equals)
                        : Lists.plus(lever.doors(), door.id())));
        return tied.with(door.withBarred(
                tied.all(Lever.class).stream().anyMatch(each -> each.doors().contains(door.id()))));
    }
}
