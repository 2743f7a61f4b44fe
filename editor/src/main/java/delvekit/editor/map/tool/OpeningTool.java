package delvekit.editor.map.tool;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.scenery.Opening;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.ObjectIndex;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;

/** Puts a door, a window or the like into any wall. */
public record OpeningTool(Card card) implements Tool {
    public static final OpeningTool DOOR = new OpeningTool(new Card(
            "Door",
            KeyCode.D,
            "mdi2d-door",
            "Click a wall or a grid line, then name it, lock it, trap it or make it secret here.",
            Offer.INSPECTOR,
            ""));
    public static final OpeningTool OTHER = new OpeningTool(new Card(
            "Window or gate",
            KeyCode.DIGIT3,
            "mdi2w-window-closed-variant",
            "Choose a kind, and click any wall. Select it afterwards to lock it, or to drag its ends.",
            Offer.OPENING,
            ""));

    private MapObject made(Gesture gesture, GameMap map) {
        Ref<Opening> ref = equals(DOOR) ? Ref.none() : Ref.to(gesture.settings().choice());
        Opening design = gesture.module().find(Kind.OPENING, ref).orElse(Opening.DOOR);
        return Seating.seated(
                design.opens()
                        ? MapObject.blank(Door.class, gesture.newId(), gesture.square())
                                .withDesign(ref)
                        : MapObject.blank(PlacedOpening.class, gesture.newId(), gesture.square())
                                .withDesign(ref),
                gesture,
                gesture.whole(map),
                design.width());
    }

    /** The one that is in its place already. */
    private Optional<MapObject> rival(Gesture gesture, GameMap map) {
        InWall made = (InWall) made(gesture, map);
        return ObjectIndex.of(gesture.module(), map).near(Area.of(made.at(), 1).grown(2)).stream()
                .filter(other -> other instanceof InWall old
                        && other.when().isAlways()
                        && Math.min(
                                        new Segment(old.from(), old.to()).distanceTo(made.middle()),
                                        new Segment(made.from(), made.to()).distanceTo(old.middle()))
                                < 0.3)
                .findFirst();
    }

    @Override
    public boolean previews(Gesture gesture) {
        return true;
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return List.of();
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        return Selection.of(rival(gesture, map)
                .filter(Door.class::isInstance)
                .map(MapObject::id)
                .orElse(gesture.newId()));
    }

    /** It takes the place of a window or a gap, but never of a door, which may hold an author's work. */
    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        MapObject made = made(gesture, map);
        Optional<MapObject> rival = rival(gesture, map);
        return !Gesture.onMap(((InWall) made).edge(), map)
                        || rival.filter(Door.class::isInstance).isPresent()
                ? map
                : rival.map(map::without).orElse(map).with(made);
    }
}
