package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import java.util.List;

/** A people whom heroes and townsfolk can belong to. */
public record Race(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        Ref<Picture> token,
        Body body,
        @Doc(label = "Traits") List<Rule> rules,

        @Doc(label = "Names begin", value = "Syllables, with spaces between, for random names.")
        String nameStarts,

        @Doc(label = "Names end") String nameEnds)
        implements Named {}
