package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("using")
@Doc("One particular action is being used or resisted.")
public record UsingAction(@Required Ref<ForwardDeclared.Action> action) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.involvesAction(action);
    }

    @Override
    public String describe(EntryNames names) {
        return "the action is " + names.of(ForwardDeclared.Action.class, action);
    }
}
