package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import java.util.List;

/** A named set of rules: a monster's special quality, or one option of a class's choice, such as a domain. */
public record Trait(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(label = "Option of", value = "The choices that offer it. With none, any monster may have it.") @Required
        List<Ref<Keyword>> keywords,

        List<Test> prerequisites,
        @Doc("Every creature has it.") boolean universal,
        List<Rule> rules)
        implements Forward.Trait, Named {}
