package delvekit.model.content.map;

import delvekit.model.content.Picture;
import delvekit.model.content.scripting.ObjectScripts;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** @param doors the ids of the doors that it moves */
@RecordBuilder
public record Lever(
        @Doc(style = Doc.Style.MINTED) String id,
        @Doc(style = Doc.Style.HIDDEN) @Default("0,0") Square at,
        @Doc(style = Doc.Style.HIDDEN) List<String> doors,

        @Doc(
                "A name such as bridge_down. It is true while the lever is pulled, for scripts and for things that exist only then.")
        String variable,

        @Doc("It cannot be pushed back.") boolean once,
        @Default("props/lever.svg") Ref<Picture> picture,
        @Default("props/lever-pulled.svg") Ref<Picture> pulledPicture,

        @Doc(label = "Scripts", style = Doc.Style.FOLDED) @Override
        ObjectScripts scripting,

        @Doc(label = MapObject.WHEN) StoryCondition when)
        implements MapObject, LeverBuilder.With {
    /** As scripts spell it, however it was typed; empty for none. */
    public String scriptName() {
        return variable.matches("\\s*\\$?\\s*") ? "" : "$" + Words.word(variable);
    }
}
