package delvekit.model.content.map;

import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;

/** A placed thing that is dragged out over some squares. */
public interface Spanning {
    Square at();

    int width();

    int height();

    default Area area() {
        return new Area(at(), width(), height());
    }

    static <T extends MapObject> T over(T thing, Area area) {
        return Schema.with(
                Schema.with(MapObject.moved(thing, area.corner()), "width", area.width()), "height", area.height());
    }
}
