package delvekit.model.content.requirement;

import delvekit.model.content.Ability;
import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

@Doc("One of its ability scores is at least so high.")
public record HasScore(
        Ability ability,
        @Default("13") @Range(min = 1, max = 99) int score) implements Requirement {
    @Override
    public boolean holds(RequirementSubject subject) {
        return subject.score(ability) >= score;
    }

    @Override
    public String describe(EntryNames names) {
        return Words.label(ability) + " " + score;
    }
}
