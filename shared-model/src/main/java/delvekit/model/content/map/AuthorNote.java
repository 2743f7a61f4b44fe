package delvekit.model.content.map;

import delvekit.model.content.Named;
import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import io.soabase.recordbuilder.core.RecordBuilder;

/** The author's own. Players never see it. */
@RecordBuilder
public record AuthorNote(
        String name,
        @Doc(style = Doc.Style.PROSE) String text,

        @Doc(value = "It is shown on that node in the graph.")
        Ref<ScriptNode> about,

        boolean done)
        implements Named, AuthorNoteBuilder.With {}
