package delvekit.model.content.requirement;

import delvekit.model.content.Circumstance;
import delvekit.model.content.EntryNames;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("while")
@Doc("What the creature is doing, or where it is.")
public record InCircumstance(Circumstance circumstance) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.in(circumstance);
    }

    @Override
    public String describe(EntryNames names) {
        return circumstance.phrase();
    }
}
