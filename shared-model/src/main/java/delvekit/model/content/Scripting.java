package delvekit.model.content;

import delvekit.model.schema.Doc;
import java.util.List;

/** What scripts know of a placed thing. */
public record Scripting(
        @Doc(label = "Script name", value = "One word by which commands name it, such as north_gate.")
        String tag,

        List<Hook> triggers) {
    public static final Scripting NONE = new Scripting("", List.of());
}
