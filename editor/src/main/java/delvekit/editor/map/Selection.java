package delvekit.editor.map;

import delvekit.model.grid.Area;
import java.util.Optional;

/** One thing, by id, or a rectangle of the map, or nothing. */
record Selection(String thing, Optional<Area> area) {
    static final Selection NONE = of("");

    static Selection of(String thing) {
        return new Selection(thing, Optional.empty());
    }

    static Selection of(Area area) {
        return new Selection("", Optional.of(area));
    }
}
