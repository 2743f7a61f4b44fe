package delvekit.model.content.map;

import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/** A note on the map, which the rules ignore. An imported object that has no meaning here becomes one. */
@Tag("marker")
@RecordBuilder
public record MapMarker(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        String name,

        @Doc(label = "A landmark", value = "Players see its name on the area map, once they have found the place.")
        boolean landmark,

        List<Property> properties,
        @Doc(style = Doc.Style.HIDDEN) Optional<Decal> decal,
        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, MapMarkerBuilder.With {
    public record Property(String name, String value) {}
}
