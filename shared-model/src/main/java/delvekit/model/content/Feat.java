package delvekit.model.content;

import delvekit.model.schema.Doc;
import java.util.List;

/** A knack that a creature has learned. */
public record Feat(
        String name, @Doc(style = Doc.Style.PROSE) String description, List<Rule> rules) implements Named {}
