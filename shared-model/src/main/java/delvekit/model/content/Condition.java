package delvekit.model.content;

import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import java.util.List;

/** A passing state, good or bad. */
public record Condition(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc("The colour of its badge on a token.") @Default("#b48cff")
        Rgb color,

        @Doc("Monsters put harmful conditions on their enemies, and the rest on their friends.")
        boolean harmful,

        List<Rule> rules)
        implements Named {}
