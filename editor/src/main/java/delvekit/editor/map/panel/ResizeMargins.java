package delvekit.editor.map.panel;

import delvekit.model.core.Limits;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

/** How far each side of a map is to move out. */
public record ResizeMargins(
        @Doc(unit = "squares") @Range(min = -Limits.MAP_SIDE, max = Limits.MAP_SIDE)
        int left,

        @Doc(unit = "squares") @Range(min = -Limits.MAP_SIDE, max = Limits.MAP_SIDE)
        int top,

        @Doc(unit = "squares") @Range(min = -Limits.MAP_SIDE, max = Limits.MAP_SIDE)
        int right,

        @Doc(unit = "squares") @Range(min = -Limits.MAP_SIDE, max = Limits.MAP_SIDE)
        int bottom) {}
