package delvekit.model.content.scripting;

import delvekit.model.schema.Doc;
import java.util.List;

/** What scripts know of a placed thing. */
public record ObjectScripts(
        @Doc(label = "Script name", value = "One word by which commands name it, such as north_gate.")
        String tag,

        List<ScriptHook> triggers) {
    public static final ObjectScripts NONE = new ObjectScripts("", List.of());
}
