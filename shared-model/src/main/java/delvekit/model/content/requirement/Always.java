package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;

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
