package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.schema.Doc;

@Doc("Always passes.")
public record Always() implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return true;
    }

    @Override
    public String describe(EntryNames names) {
        return "always";
    }
}
