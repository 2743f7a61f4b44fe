package delvekit.model.content.scripting;

import delvekit.model.schema.Doc;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** What scripts know of a placed thing. */
@RecordBuilder
public record ObjectScripts(
        @Doc(label = "Script name", value = "One word by which commands name it, such as north_gate.")
        String tag,

        @Doc(
                label = "Groups",
                value = "Words that it shares with other things, such as guards, by which a command names them all.")
        String groups,

        List<ScriptHook> triggers)
        implements ObjectScriptsBuilder.With {
    public static final ObjectScripts NONE = new ObjectScripts("", "", List.of());

    public List<String> groupWords() {
        return groups.isBlank() ? List.of() : List.of(groups.strip().split("[\\s,;]+"));
    }
}
