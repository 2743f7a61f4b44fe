package delvekit.model.content.creature;

import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Named;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.rule.Rule;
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

        List<Requirement> prerequisites,
        @Doc("Every creature has it.") boolean universal,
        List<Rule> rules)
        implements ForwardDeclared.Trait, Named {}
