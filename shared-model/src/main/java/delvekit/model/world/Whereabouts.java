package delvekit.model.world;

import delvekit.model.grid.Area;
import delvekit.model.sheet.Situation;

/** What a creature needs to know of the world around it. */
interface Whereabouts {
    /** Where it is and how it fares. */
    Situation situation(Actor actor);

    /** Whether rock, furniture or a wall cuts into a place. */
    boolean isNarrow(Area place);

    /** Whether nothing can change just now. */
    boolean isStill();
}
