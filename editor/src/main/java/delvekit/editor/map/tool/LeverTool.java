package delvekit.editor.map.tool;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Places a lever or a pressure plate, and ties doors to it. */
public final class LeverTool implements Tool {
    public enum Mechanism {
        LEVER,
        PLATE
    }

    public enum Wiring {
        ALONE,
        IN_SEQUENCE
    }

    @Override
    public Card card() {
        return new Card(
                "Lever",
                KeyCode.J,
                "mdi2e-electric-switch",
                "Click to place or choose one, then click the doors that it moves. In sequence, place them in the order that opens the doors.",
                Offer.INSPECTOR,
                "");
    }

    @Override
    public List<List<Enum<?>>> options() {
        return List.of(List.of(Mechanism.values()), List.of(Wiring.values()));
    }

    /** One in sequence follows the selected one, or else begins a new sequence. */
    private static Lever made(Gesture gesture, GameMap map) {
        Lever blank = MapObject.blank(Lever.class, gesture.newId(), gesture.square());
        Lever lever = gesture.settings().option(Mechanism.LEVER) == Mechanism.PLATE
                ? blank.withPlate(true)
                        .withPicture(Ref.to("props/plate.svg"))
                        .withPulledPicture(Ref.to("props/plate-down.svg"))
                : blank;
        List<Lever> all = gesture.whole(map).all(Lever.class);
        if (gesture.settings().option(Wiring.ALONE) == Wiring.ALONE) {
            return lever;
        }
        return map.thing(gesture.settings().selection().thing()).orElse(null) instanceof Lever last
                        && last.isInSequence()
                ? lever.withSequence(last.sequence())
                        .withDoors(last.doors())
                        .withTurn(1
                                + last.fellows(map.all(Lever.class)).stream()
                                        .mapToInt(Lever::turn)
                                        .max()
                                        .orElse(0))
                : lever.withSequence(Ids.free(
                                "puzzle",
                                name -> all.stream()
                                        .anyMatch(other -> !other.id().equals(lever.id())
                                                && other.sequence().strip().equalsIgnoreCase(name))))
                        .withTurn(1);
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
                    : map.with(made(gesture, map));
        }
        if (!(map.thing(gesture.settings().selection().thing()).orElse(null) instanceof Lever lever)) {
            return map;
        }
        List<Lever> fellows = lever.fellows(map.all(Lever.class));
        boolean untying = fellows.stream().anyMatch(each -> each.doors().contains(door.id()));
        GameMap tied = map.replacing(fellows.stream()
                .map(each -> each.withDoors(
                        untying ? Lists.without(each.doors(), door.id()::equals) : Lists.plus(each.doors(), door.id())))
                .toList());
        return tied.with(door.withBarred(
                tied.all(Lever.class).stream().anyMatch(each -> each.doors().contains(door.id()))));
    }
}
