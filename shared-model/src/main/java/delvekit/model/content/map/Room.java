package delvekit.model.content.map;

import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A closed shape with a floor, walls and a roof, any of which it may lack. */
@RecordBuilder
public record Room(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,

        @Doc("For the list of things. Players do not see it.")
        String name,

        Ref<Terrain> floor,
        Ref<Wall> wall,

        @Doc("It hides the inside until the party comes in.")
        Roof roof,

        @Doc(label = "Where it meets other rooms", value = "It acts on those that are behind it in the order.")
        Meeting meeting,

        @Doc(style = Doc.Style.HIDDEN) int order,
        @Doc(style = Doc.Style.HIDDEN) List<Vertex> points,
        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, Outlined, RoomBuilder.With {

    public enum Meeting {
        LIES_OVER_THEM,
        JOINS_THEM,
        CUTS_THEM
    }

    public enum Roof {
        NONE,
        THATCH,
        SHINGLES,
        TILES,
        SLATE
    }

    @Override
    public boolean closed() {
        return true;
    }
}
