package delvekit.model.content.map;

import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A window, a slit, bars or an arch: an opening that nobody opens or shuts. */
@Tag("opening")
@RecordBuilder
public record PlacedOpening(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Doc(style = Doc.Style.HIDDEN) Edge.Border border,

        @Doc(label = "Kind", value = "With none, it is a bare gap.")
        Ref<Opening> design,

        @Doc(style = Doc.Style.HIDDEN) List<Vertex> points,
        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, InWall, PlacedOpeningBuilder.With {}
