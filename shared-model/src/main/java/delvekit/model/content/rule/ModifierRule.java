package delvekit.model.content.rule;

import delvekit.model.content.BonusType;
import delvekit.model.content.EntryNames;
import delvekit.model.content.Stat;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Tag;

@Tag("modifier")
@Doc("A bonus or penalty to one number.")
public record ModifierRule(
        Stat stat,
        @Default("1") Formula amount,

        @Doc("Bonuses of one type do not stack, except untyped, dodge, racial and circumstance.")
        BonusType bonusType,

        @Override Requirement when)
        implements Rule {
    @Override
    public String describe(EntryNames names) {
        return Rule.bonus(amount, bonusType) + " to " + Words.plain(stat) + when.clause(names);
    }
}
