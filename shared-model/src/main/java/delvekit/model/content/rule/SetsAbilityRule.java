package delvekit.model.content.rule;

import delvekit.model.content.Ability;
import delvekit.model.content.EntryNames;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Tag;

@Tag("sets-ability")
@Doc("Replaces an ability's base score. With 0 it lacks the ability, as the undead lack Constitution.")
public record SetsAbilityRule(
        @Default("constitution") Ability ability,
        @Range(min = 0, max = 99) int score) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return score == 0 ? "has no " + Words.label(ability) : Words.label(ability) + " is " + score;
    }
}
