package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("grants-action")
@Doc("Something more that it can do, such as a breath weapon.")
public record GrantsActionRule(
        @Required Ref<ForwardDeclared.Action> action,

        @Doc(label = "Only if", value = "A test of the creature at rest, such as its size.") @Override
        Requirement when)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "can use " + names.of(ForwardDeclared.Action.class, action) + when.clause(names);
    }
}
