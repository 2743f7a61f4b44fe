package delvekit.model.content.map;

import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;

@Tag("light")
@RecordBuilder
public record MapLight(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,

        @Doc(unit = "feet") @Default("25") @Range(min = 5, max = MapLight.FURTHEST, step = 5)
        int radius,

        @Doc(label = "Colour") @Default("#ffb45e") Rgb color,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, MapLightBuilder.With {
    public static final int FURTHEST = 60;
}
