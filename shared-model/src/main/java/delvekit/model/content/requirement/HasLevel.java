package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;

@Doc("It has at least so many levels in a class.")
public record HasLevel(
        @Doc(label = "Class") @Required Ref<ForwardDeclared.CharacterClass> in,
        @Default("1") @Range(min = 1, max = 60) int level)
        implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.levelIn(in) >= level;
    }

    @Override
    public String describe(EntryNames names) {
        return names.of(ForwardDeclared.CharacterClass.class, in) + " level " + level;
    }
}
