package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;

@Doc("It is under a condition.")
public record HasCondition(@Required Ref<ForwardDeclared.Condition> condition) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.has(condition);
    }

    @Override
    public String describe(EntryNames names) {
        return names.of(ForwardDeclared.Condition.class, condition);
    }
}
