package delvekit.editor.map.tool;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.creature.CreatureOverrides;
import delvekit.model.content.creature.Face;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Ladder;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.map.Trap;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.DefaultEntries;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.runtime.hud.KeyWords;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Places one thing where the gesture ends, or drags one out. */
public record PlaceTool(Card card, Class<? extends MapObject> type) implements Tool {

    public static final PlaceTool LADDER = plain(
            "Ladder",
            KeyCode.A,
            "mdi2l-ladder",
            "Click the grid line of a ledge, so that it can be climbed.",
            Ladder.class);
    public static final PlaceTool CREATURE = new PlaceTool(
            new Card(
                    "Creature",
                    KeyCode.C,
                    "mdi2p-paw",
                    "Click to place an enemy; with Shift, a bystander. Select it to give it a conversation.",
                    Offer.CREATURE,
                    ""),
            PlacedCreature.class);
    public static final PlaceTool PROP = new PlaceTool(
            new Card(
                    "Prop",
                    KeyCode.P,
                    "mdi2p-pine-tree",
                    KeyWords.of(
                            "Click to place it; with Shift, turned; with Ctrl, free of the grid. Select it to turn, size or tint it. The brush scatters many."),
                    Offer.PROP,
                    ""),
            PlacedProp.class);
    public static final PlaceTool CHEST = plain(
            "Container",
            KeyCode.T,
            "mdi2t-treasure-chest",
            "Click to place it, then fill, lock or trap it here.",
            Chest.class);
    public static final PlaceTool LIGHT = plain(
            "Light",
            KeyCode.L,
            "mdi2l-lightbulb-on-outline",
            "Click to place a light. It shows best on a map with dim ambient light.",
            MapLight.class);
    public static final PlaceTool TRAP = plain(
            "Trap",
            KeyCode.Y,
            "mdi2a-alert-octagram-outline",
            "Click, or drag over the squares that set it off.",
            Trap.class);
    public static final PlaceTool TRIGGER = plain(
            "Trigger region",
            KeyCode.G,
            "mdi2s-selection-marker",
            "Drag out a region, then choose the node that runs when a hero enters.",
            TriggerRegion.class);
    public static final PlaceTool MARKER = plain(
            "Marker",
            KeyCode.DIGIT1,
            "mdi2m-map-marker-outline",
            "Click to leave a note that players never see.",
            MapMarker.class);

    private static PlaceTool plain(
            String name, KeyCode key, String icon, String hint, Class<? extends MapObject> type) {
        return new PlaceTool(new Card(name, key, icon, hint, Offer.INSPECTOR, ""), type);
    }

    /** One of the crowd gets a face of its own. */
    private static CreatureOverrides ownFace(Gesture gesture, String id) {
        return gesture.module()
                .find(Kind.CREATURE, gesture.settings().choice())
                .filter(Creature::crowd)
                .map(creature -> CreatureOverrides.NONE.withToken(
                        Face.random(Face.folkOf(creature.race()).orElse(Face.Folk.HUMAN), id.hashCode())
                                .picture()))
                .orElse(CreatureOverrides.NONE);
    }

    private MapObject made(Gesture gesture, GameMap map) {
        if (OnEdge.class.isAssignableFrom(type)) {
            return OnEdge.blank(type, gesture.newId(), gesture.edge());
        }
        MapObject blank = MapObject.blank(type, gesture.newId(), gesture.square());
        if (blank instanceof PlacedCreature placed) {
            return placed.withCreature(Ref.to(gesture.settings().choice()))
                    .withOverrides(ownFace(gesture, placed.id()))
                    .withFaction(gesture.shift() ? DefaultEntries.bystanders(gesture.module()) : placed.faction());
        }
        if (blank instanceof PlacedProp scenery) {
            PlacedProp placed =
                    scenery.withProp(Ref.to(gesture.settings().choice())).withAngle(gesture.shift() ? 90 : 0);
            Prop prop = Arranging.propOf(gesture.module(), placed);
            return gesture.free() || prop.stands() == Prop.Stands.ON_A_TABLE
                    ? placed.laid(prop, gesture.snapped(gesture.last(), 0.25), placed.angle())
                    : placed;
        }
        return blank instanceof Spanning ? Spanning.over(blank, gesture.dragged(map)) : blank;
    }

    @Override
    public boolean previews(Gesture gesture) {
        return true;
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return OnEdge.class.isAssignableFrom(type) || gesture.free()
                ? List.of()
                : MapGround.areaOf(gesture.module(), made(gesture, map)).squares();
    }

    @Override
    public List<Edge> edges(Gesture gesture, GameMap map) {
        return OnEdge.class.isAssignableFrom(type) ? List.of(gesture.edge()) : List.of();
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        return Selection.of(rival(gesture, map).map(MapObject::id).orElse(gesture.newId()));
    }

    /** Props may be piled up and regions may overlap; two of anything else in one place is a slip of the hand. */
    private Optional<MapObject> rival(Gesture gesture, GameMap map) {
        MapObject thing = made(gesture, map);
        Area area = MapGround.areaOf(gesture.module(), thing);
        return ObjectIndex.of(gesture.module(), map).near(area).stream()
                .filter(other -> type.isInstance(other) && other.when().isAlways())
                .filter(other -> other instanceof PlacedProp
                        ? MapObject.identified(other, thing.id()).equals(thing)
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
        MapObject thing = made(gesture, map);
        boolean onMap = thing instanceof OnEdge on
                ? Gesture.onMap(on.edge(), map)
                : map.bounds()
                        .contains(thing instanceof Spanning ? gesture.first().square() : thing.at());
        return onMap
                        && (card.offer() == Offer.INSPECTOR
                                || !gesture.settings().choice().isEmpty())
                        && rival(gesture, map).isEmpty()
                ? map.with(thing)
                : map;
    }
}
