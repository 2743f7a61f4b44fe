package delvekit.model.content.map;

import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;

/** Something placed on a map. Saves know it by its id, which is random and never changes. */
public sealed interface MapObject
        permits PlacedCreature,
                PlacedProp,
                Door,
                Chest,
                MapExit,
                MapLight,
                MapMarker,
                Trap,
                Lever,
                TriggerRegion,
                EncounterRegion,
                Ladder,
                Room,
                WallLine,
                MapPath,
                PlacedOpening {
    String WHEN = "Exists only if";

    String id();

    Square at();

    StoryCondition when();

    default ObjectScripts scripting() {
        return ObjectScripts.NONE;
    }

    /** The word by which scripts name it. A marker's is its name. */
    default String tag() {
        return (this instanceof MapMarker marker ? marker.name() : scripting().tag())
                .strip()
                .replace(' ', '_');
    }

    /** By its script name, or as one of a group. */
    default boolean answersTo(String word) {
        return !word.isEmpty()
                && (tag().equals(word) || scripting().groupWords().contains(word));
    }

    /** What authors call things of a type. */
    static String noun(Class<?> type) {
        return type == PlacedCreature.class
                ? "Creature"
                : type == PlacedProp.class
                        ? "Prop"
                        : type == Chest.class
                                ? "Container"
                                : type == EncounterRegion.class
                                        ? "Encounter"
                                        : Words.label(Schema.of(type).tag());
    }

    /** A thing with nothing set but its id and place. */
    static <T extends MapObject> T blank(Class<T> type, String id, Square at) {
        return MapObject.moved(MapObject.identified(Schema.defaults(type), id), at);
    }

    static <T extends MapObject> T moved(T thing, Square to) {
        return Schema.with(thing, "at", to);
    }

    static <T extends MapObject> T identified(T thing, String id) {
        return Schema.with(thing, "id", id);
    }

    /** For one that has a script name already. */
    static MapObject tagged(MapObject thing, String tag) {
        return thing instanceof MapMarker marker
                ? marker.withName(tag)
                : Schema.with(thing, "scripting", thing.scripting().withTag(tag));
    }
}
