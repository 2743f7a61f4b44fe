package delvekit.model.content.map;

import delvekit.model.content.scenery.Opening;
import delvekit.model.core.Ref;
import delvekit.model.grid.Spot;

/** A door or an opening, which takes the place of the wall that it lies along. */
public interface InWall extends OnEdge, Outlined {
    Ref<Opening> design();

    default Spot from() {
        return curve().vertices().get(0).spot();
    }

    default Spot to() {
        return curve().vertices().get(curve().vertices().size() - 1).spot();
    }

    default Spot middle() {
        return from().towards(to(), 0.5);
    }
}
