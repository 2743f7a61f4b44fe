package delvekit.model.content.scenery;

import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** Furniture and scenery. */
@RecordBuilder
public record Prop(
        String name,
        @Required Ref<Picture> picture,

        @Doc(unit = "squares") @Default("1") @Range(min = 1, max = 8)
        int width,

        @Doc(unit = "squares") @Default("1") @Range(min = 1, max = 8)
        int height,

        boolean blocksMovement,

        @Doc("Flat things, such as rugs, cast no shadow and lie under the rest.")
        boolean flat,

        @Doc(unit = "feet", value = "0 for none.") @Range(min = 0, max = 60, step = 5)
        int lightRadius,

        @Doc(label = "Light colour") @Default("#ffb45e") Rgb lightColor,

        @Doc(
                label = "A safe place to rest",
                value = "Within 15 feet of it the party may rest, uses no supplies, and is never disturbed.")
        boolean shelter,

        @Doc(label = "Generated in", value = "The generators furnish these places with it.")
        List<Haunt> haunts)
        implements Named, PropBuilder.With {
    public enum Haunt {
        DUNGEON,
        CAVE
    }
}
