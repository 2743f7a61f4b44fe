package delvekit.model.content.map;

import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;

/** A placed prop. */
@Tag("scenery")
@RecordBuilder
public record PlacedProp(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Required Ref<Prop> prop,

        @Doc(unit = "quarter turns") @Range(min = 0, max = 3)
        int turns,

        boolean mirrored,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, PlacedPropBuilder.With {
    public Area area(Prop shape) {
        return turns % 2 == 0
                ? new Area(at, shape.width(), shape.height())
                : new Area(at, shape.height(), shape.width());
    }
}
