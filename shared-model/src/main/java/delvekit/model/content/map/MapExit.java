package delvekit.model.content.map;

import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * Takes the party elsewhere when its leader stops on it.
 *
 * @param otherEnd the id of the exit at which the party arrives
 */
@Tag("exit")
@RecordBuilder
public record MapExit(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,

        @Doc("Shown on the map. On an overland map it makes this a place to discover.")
        String name,

        @Doc(
                label = "Leads to",
                value =
                        "The party arrives at the exit that this is linked to; or else at an exit back here, or at that map's start.")
        @Required
        Ref<GameMap> to,

        Look look,
        @Doc(style = Doc.Style.HIDDEN) String otherEnd,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = WHEN) StoryCondition when)
        implements MapObject, MapExitBuilder.With {
    public enum Look {
        ARROW,
        STAIRS_UP,
        STAIRS_DOWN
    }
}
