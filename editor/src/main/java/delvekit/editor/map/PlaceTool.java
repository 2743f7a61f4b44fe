package delvekit.editor.map;

import delvekit.model.content.Device;
import delvekit.model.content.GameMap;
import delvekit.model.content.OnEdge;
import delvekit.model.content.Spanning;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.module.Placement;
import delvekit.model.module.Staples;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Places one thing where the gesture ends, or drags one out. */
record PlaceTool(Card card, Class<? extends Thing> type) implements Tool {
    static final PlaceTool DOOR = plain(
            "Door",
            KeyCode.D,
            "mdi2d-door",
            "Click a grid line, then lock it or make it secret here.",
            Thing.Door.class);
    static final PlaceTool LADDER = plain(
            "Ladder",
            KeyCode.A,
            "mdi2l-ladder",
            "Click the grid line of a ledge, so that it can be climbed.",
            Device.Ladder.class);
    static final PlaceTool CREATURE = new PlaceTool(
            new Card(
                    "Creature",
                    KeyCode.C,
                    "mdi2p-paw",
                    "Click to place an enemy; with Shift, a bystander. Select it to give it a conversation.",
                    Offer.CREATURE,
                    ""),
            Thing.Figure.class);
    static final PlaceTool PROP = new PlaceTool(
            new Card(
                    "Prop",
                    KeyCode.P,
                    "mdi2p-pine-tree",
                    "Click to place it; with Shift, turned. The brush scatters many.",
                    Offer.PROP,
                    ""),
            Thing.Scenery.class);
    static final PlaceTool CHEST = plain(
            "Container",
            KeyCode.T,
            "mdi2t-treasure-chest",
            "Click to place it, then fill, lock or trap it here.",
            Thing.Chest.class);
    static final PlaceTool LIGHT = plain(
            "Light",
            KeyCode.L,
            "mdi2l-lightbulb-on-outline",
            "Click to place a light. It shows best on a map with dim ambient light.",
            Thing.Light.class);
    static final PlaceTool TRAP = plain(
            "Trap",
            KeyCode.Y,
            "mdi2a-alert-octagram-outline",
            "Click, or drag over the squares that set it off.",
            Device.Trap.class);
    static final PlaceTool TRIGGER = plain(
            "Trigger region",
            KeyCode.G,
            "mdi2s-selection-marker",
            "Drag out a region, then choose the node that runs when a hero enters.",
            Device.Trigger.class);
    static final PlaceTool MARKER = plain(
            "Marker",
            KeyCode.DIGIT1,
            "mdi2m-map-marker-outline",
            "Click to leave a note that players never see.",
            Thing.Marker.class);

    private static PlaceTool plain(String name, KeyCode key, String icon, String hint, Class<? extends Thing> type) {
        return new PlaceTool(new Card(name, key, icon, hint, Offer.INSPECTOR, ""), type);
    }

    private Thing made(Gesture gesture, GameMap map) {
        if (OnEdge.class.isAssignableFrom(type)) {
            return OnEdge.blank(type, gesture.newId(), gesture.edge());
        }
        Thing blank = Thing.blank(type, gesture.newId(), gesture.square());
        if (blank instanceof Thing.Figure figure) {
            return figure.withCreature(Ref.to(gesture.kit().choice()))
                    .withFaction(gesture.shift() ? Staples.bystanders(gesture.module()) : figure.faction());
        }
        if (blank instanceof Thing.Scenery scenery) {
            return scenery.withProp(Ref.to(gesture.kit().choice())).withTurns(gesture.shift() ? 1 : 0);
        }
        return blank instanceof Spanning ? Spanning.over(blank, gesture.dragged(map)) : blank;
    }

    @Override
    public boolean previews(Gesture gesture) {
        return true;
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return OnEdge.class.isAssignableFrom(type)
                ? List.of()
                : MapGround.areaOf(gesture.module(), made(gesture, map)).squares();
    }

    @Override
    public List<Edge> edges(Gesture gesture, GameMap map) {
        return OnEdge.class.isAssignableFrom(type) ? List.of(gesture.edge()) : List.of();
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        return Selection.of(rival(gesture, map).map(Thing::id).orElse(gesture.newId()));
    }

    /** Props may be piled up and regions may overlap; two of anything else in one place is a slip of the hand. */
    private Optional<Thing> rival(Gesture gesture, GameMap map) {
        Thing thing = made(gesture, map);
        Area area = MapGround.areaOf(gesture.module(), thing);
        return Placement.of(gesture.module(), map).near(area).stream()
                .filter(other -> type.isInstance(other) && other.when().isAlways())
                .filter(other -> other instanceof Thing.Scenery
                        ? Thing.identified(other, thing.id()).equals(thing)
                        : other instanceof OnEdge on
                                ? on.edge().equals(gesture.edge())
                                : other instanceof Spanning region
                                        ? region.area().equals(area)
                                        : MapGround.areaOf(gesture.module(), other)
                                                .overlaps(area))
                .findFirst();
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Thing thing = made(gesture, map);
        boolean onMap = thing instanceof OnEdge on
                ? Gesture.onMap(on.edge(), map)
                : map.bounds().contains(thing instanceof Spanning ? Gesture.squareOf(gesture.first()) : thing.at());
        return onMap
                        && (card.offer() == Offer.INSPECTOR
                                || !gesture.kit().choice().isEmpty())
                        && rival(gesture, map).isEmpty()
                ? map.with(thing)
                : map;
    }
}
