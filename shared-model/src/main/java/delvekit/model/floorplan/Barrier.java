package delvekit.model.floorplan;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.InWall;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Wall;

/** What stands on an edge: a wall, or a door or opening in one. */
public sealed interface Barrier {
    record Walled(Wall wall) implements Barrier {}

    record Pierced(InWall thing, Opening design) implements Barrier {}

    /** Whether a creature can get by, now or once it has been opened. */
    default boolean isWay() {
        return this instanceof Pierced way
                && (way.thing() instanceof Door || !way.design().stopsMovement());
    }

    /** Higher for what stops more. */
    default int rank() {
        return this instanceof Walled walled ? walled.wall().low() ? 2 : 3 : isWay() ? 0 : 1;
    }
}
