package delvekit.model.content.rule;

import delvekit.model.content.BonusType;
import delvekit.model.content.EntryNames;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;

/** The vocabulary of what holds for as long as its source does: a feat, trait, item, condition, race or class. */
public sealed interface Rule
        permits ModifierRule,
                SkillBonusRule,
                ExtraDamageRule,
                FlagRule,
                TriggeredEffectsRule,
                TriggeredActionRule,
                ReplacesCostRule,
                ReplacesAimRule,
                ReplacesRangeRule,
                ReplacesEffectsRule,
                StrikesAsRule,
                SetsAbilityRule,
                ResistanceRule,
                DamageImmunityRule,
                VulnerabilityRule,
                DamageReductionRule,
                RegenerationRule,
                KeywordImmunityRule,
                IgnoresDamageRule,
                GrantsActionRule,
                GrantsAttackRule,
                GrantsFeatRule,
                GrantsTraitRule,
                BearsConditionRule,
                CountsAsRule,
                ProficientRule,
                RuleGroup {
    String describe(EntryNames names);

    /** It holds only while this does. */
    default Requirement when() {
        return new Always();
    }

    static String bonus(Formula amount, BonusType type) {
        return (amount.toString().startsWith("-") ? "" : "+")
                + amount.inWords()
                + (type == BonusType.UNTYPED ? "" : " " + Words.plain(type));
    }

    static String odds(RuleTrigger on, int chance) {
        return on.phrase() + (chance < 100 ? ", " + chance + "% of the time" : "");
    }
}
