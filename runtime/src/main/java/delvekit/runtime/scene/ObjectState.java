package delvekit.runtime.scene;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.MapObject;
import java.util.function.Predicate;

/** What play has done to a map's things: which are opened, pulled or sprung, and which the party has not found. */
public record ObjectState(Predicate<MapObject> isOpened, Predicate<MapObject> isHidden) {
    public static final ObjectState NONE =
            new ObjectState(thing -> thing instanceof Door door && door.startsOpen(), thing -> false);
}
