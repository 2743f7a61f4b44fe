package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;

@Doc("It is of a race.")
public record IsRace(@Required Ref<ForwardDeclared.Race> race) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.isOf(race);
    }

    @Override
    public String describe(EntryNames names) {
        return names.of(ForwardDeclared.Race.class, race);
    }
}
