package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.core.Formula;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

@Doc("A formula reaches a number.")
public record AtLeast(
        @Default("baseAttack") Formula value,
        @Default("1") @Range(min = -999, max = 999) int least) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.value(value) >= least;
    }

    @Override
    public String describe(EntryNames names) {
        return value.inWords() + " " + least + " or more";
    }
}
