package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.schema.Doc;

@Doc("Passes when its test fails.")
public record Not(Requirement test) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return !test.holds(subject);
    }

    @Override
    public String describe(EntryNames names) {
        return test instanceof AtLeast floor
                ? floor.value().inWords() + " below " + floor.least()
                : "not " + test.describe(names);
    }
}
