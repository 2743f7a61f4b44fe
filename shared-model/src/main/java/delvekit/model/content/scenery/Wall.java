package delvekit.model.content.scenery;

import delvekit.model.content.Named;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;

/** A kind of thin wall, fence or cliff. */
@RecordBuilder
public record Wall(
        String name,

        @Doc("A cliff falls away to the right of the way that it was drawn.")
        Look look,

        @Doc(label = "Colour") @Default("#8d8a84") Rgb color,

        @Doc(unit = "squares") @Default("0.26") @Range(min = 0.08, max = 1.5, step = 0.02)
        double thickness,

        @Doc(unit = "per square", value = "How many stones or logs make up its length.")
        @Default("3")
        @Range(min = 1, max = 8)
        int blocks,

        @Doc("A low wall stops movement, but not sight, light or spells.")
        boolean low)
        implements Named, WallBuilder.With {
    public enum Look {
        BLOCKS,
        FENCE,
        PALISADE,
        HEDGE,
        CLIFF
    }
}
