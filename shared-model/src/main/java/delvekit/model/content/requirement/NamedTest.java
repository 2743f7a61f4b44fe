package delvekit.model.content.requirement;

import delvekit.model.content.Named;
import delvekit.model.schema.Doc;

/** A test that is written once, for many entries to ask. */
public record NamedTest(
        String name, @Doc(style = Doc.Style.PROSE) String description, Requirement test) implements Named {}
