package delvekit.model.content.rule;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("bears")
@Doc("A condition that never ends.")
public record BearsConditionRule(@Required Ref<ForwardDeclared.Condition> condition) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return "is always " + names.of(ForwardDeclared.Condition.class, condition);
    }
}
