package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.content.Stance;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/**
 * Places one thing where the gesture ends.
 *
 * @param chosenField the field that takes the palette's choice
 */
record PlaceTool(Card card, Class<? extends Thing> type, String chosenField) implements Tool {
    static final List<Tool> TOOLS = List.of(
            new PlaceTool(
                    new Card(
                            "Door",
                            KeyCode.D,
                            "mdi2d-door",
                            "Click a grid line. The door takes the place of any wall there.",
                            Optional.empty(),
                            false),
                    Thing.Door.class,
                    ""),
            new PlaceTool(
                    new Card(
                            "Creature",
                            KeyCode.C,
                            "mdi2p-paw",
                            "Click to place an enemy; with Shift, a bystander. Select it to give it a conversation.",
                            Optional.of(Kind.CREATURE),
                            false),
                    Thing.Figure.class,
                    "creature"),
            new PlaceTool(
                    new Card(
                            "Prop",
                            KeyCode.P,
                            "mdi2p-pine-tree",
                            "Click to place it; with Shift, turned.",
                            Optional.of(Kind.PROP),
                            false),
                    Thing.Scenery.class,
                    "prop"),
            new PlaceTool(
                    new Card(
                            "Chest",
                            KeyCode.T,
                            "mdi2t-treasure-chest",
                            "Click to place a chest, then fill it here.",
                            Optional.empty(),
                            false),
                    Thing.Chest.class,
                    ""),
            new PlaceTool(
                    new Card(
                            "Light",
                            KeyCode.L,
                            "mdi2l-lightbulb-on-outline",
                            "Click to place a light. It shows best on a map with dim ambient light.",
                            Optional.empty(),
                            false),
                    Thing.Light.class,
                    ""),
            new PlaceTool(
                    new Card(
                            "Exit",
                            KeyCode.X,
                            "mdi2e-exit-run",
                            "Choose a map, and click the square that leads to it.",
                            Optional.of(Kind.MAP),
                            false),
                    Thing.Exit.class,
                    "to"));

    private Thing made(Gesture gesture) {
        if (type == Thing.Door.class) {
            return new Thing.Door(
                    gesture.newId(), gesture.edge().square(), gesture.edge().border(), Ref.none());
        }
        Thing thing = Schema.with(Schema.with(Schema.defaults(type), "id", gesture.newId()), "at", gesture.square());
        thing = chosenField.isEmpty() ? thing : Schema.with(thing, chosenField, Ref.to(gesture.choice()));
        return !gesture.shift()
                ? thing
                : thing instanceof Thing.Figure
                        ? Schema.with(
                                thing,
                                "faction",
                                gesture.module().all(Kind.FACTION).entrySet().stream()
                                        .filter(each -> each.getValue().party() == Stance.NEUTRAL)
                                        .map(Map.Entry::getKey)
                                        .findFirst()
                                        .orElse(Ref.none()))
                        : thing instanceof Thing.Scenery ? Schema.with(thing, "turns", 1) : thing;
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return type == Thing.Door.class
                ? List.of()
                : MapGround.areaOf(gesture.module(), made(gesture)).squares();
    }

    @Override
    public List<Edge> edges(Gesture gesture, GameMap map) {
        return type == Thing.Door.class ? List.of(gesture.edge()) : List.of();
    }

    @Override
    public String selects(Gesture gesture, GameMap map) {
        return gesture.newId();
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Thing thing = made(gesture);
        boolean onMap = thing instanceof Thing.Door door
                ? Gesture.onMap(door.edge(), map)
                : map.bounds().contains(thing.at());
        // Props may be piled up; two of anything else in one place is a slip of the hand.
        boolean taken = map.all(type).stream()
                .anyMatch(other -> other instanceof Thing.Scenery
                        ? Schema.with(other, "id", thing.id()).equals(thing)
                        : other instanceof Thing.Door door
                                ? door.edge().equals(gesture.edge())
                                : MapGround.areaOf(gesture.module(), other)
                                        .overlaps(MapGround.areaOf(gesture.module(), thing)));
        return onMap && !taken ? map.with(thing) : map;
    }
}
