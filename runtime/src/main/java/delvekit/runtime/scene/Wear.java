package delvekit.runtime.scene;

import delvekit.model.content.Thing;
import java.util.function.Predicate;

/** What play has done to a map's things: which are opened, pulled or sprung, and which the party has not found. */
public record Wear(Predicate<Thing> isOpened, Predicate<Thing> isHidden) {
    public static final Wear NONE =
            new Wear(thing -> thing instanceof Thing.Door door && door.startsOpen(), thing -> false);
}
