package delvekit.editor.map.tool;

import delvekit.model.grid.Area;
import java.util.Optional;

/** One thing, by id, or a rectangle of the map, or nothing. */
public record Selection(String thing, Optional<Area> area) {
    public static final Selection NONE = of("");

    public static Selection of(String thing) {
        return new Selection(thing, Optional.empty());
    }

    public static Selection of(Area area) {
        return new Selection("", Optional.of(area));
    }
}
