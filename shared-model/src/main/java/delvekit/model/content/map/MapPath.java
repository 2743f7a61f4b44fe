package delvekit.model.content.map;

import delvekit.model.content.scenery.Terrain;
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

/** A road or river: a band of one terrain along a line. */
@Tag("path")
@RecordBuilder
public record MapPath(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,

        @Doc("For the list of things. Players do not see it.")
        String name,

        @Required Ref<Terrain> terrain,

        @Doc(unit = "squares") @Default("2") @Range(min = 0.5, max = 30, step = 0.25)
        double width,

        @Doc(style = Doc.Style.HIDDEN) int order,
        @Doc(style = Doc.Style.HIDDEN) List<Vertex> points,
        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, Outlined, MapPathBuilder.With {}
