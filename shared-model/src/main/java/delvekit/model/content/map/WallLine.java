package delvekit.model.content.map;

import delvekit.model.content.scenery.Wall;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A wall, fence or cliff along any line. */
@Tag("wall")
@RecordBuilder
public record WallLine(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Required Ref<Wall> wall,

        @Doc(unit = "squares", value = "How wide it is drawn. 0 is usual for its kind.")
        @Range(min = 0, max = 1.5, step = 0.05)
        double width,

        @Doc(label = "Its ends meet") @Override boolean closed,
        @Doc(style = Doc.Style.HIDDEN) List<Vertex> points,
        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, Outlined, WallLineBuilder.With {}
