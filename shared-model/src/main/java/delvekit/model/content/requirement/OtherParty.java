package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("other")
@Doc("Asks about the other party: the target of an attack, or its attacker.")
public record OtherParty(Requirement test) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.other().filter(test::holds).isPresent();
    }

    @Override
    public String describe(EntryNames names) {
        return "the other is " + test.describe(names);
    }
}
