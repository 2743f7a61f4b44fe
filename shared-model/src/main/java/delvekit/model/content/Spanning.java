package delvekit.model.content;

import delvekit.model.grid.Area;
import delvekit.model.grid.Square;

/** A placed thing that is dragged out over some squares. */
public interface Spanning {
    Square at();

    int width();

    int height();

    default Area area() {
        return new Area(at(), width(), height());
    }
}
