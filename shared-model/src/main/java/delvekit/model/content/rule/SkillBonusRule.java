package delvekit.model.content.rule;

import delvekit.model.content.BonusType;
import delvekit.model.content.EntryNames;
import delvekit.model.content.Skill;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Required;
import delvekit.model.schema.Tag;

@Tag("skill-bonus")
@Doc("A bonus or penalty to one skill.")
public record SkillBonusRule(
        @Required Ref<Skill> skill,
        @Default("2") Formula amount,
        BonusType bonusType,
        @Override Requirement when) implements Rule {
    @Override
    public String describe(EntryNames names) {
        return Rule.bonus(amount, bonusType) + " to " + names.of(Skill.class, skill) + when.clause(names);
    }
}
