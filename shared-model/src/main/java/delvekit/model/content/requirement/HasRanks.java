package delvekit.model.content.requirement;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Skill;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;

@Doc("It has at least so many ranks in a skill.")
public record HasRanks(
        @Required Ref<Skill> skill,
        @Default("1") @Range(min = 1, max = 99) int ranks) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.ranks(skill) >= ranks;
    }

    @Override
    public String describe(EntryNames names) {
        return Words.count(ranks, "rank") + " in " + names.of(Skill.class, skill);
    }
}
