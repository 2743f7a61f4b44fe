package delvekit.model.content.rule;

import delvekit.model.content.BonusType;
import delvekit.model.content.EntryNames;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.FormatOneMigration;
import delvekit.model.schema.Migrated;

/** The vocabulary of what holds for as long as its source does: a feat, trait, item, condition, race or class. */
@Migrated(FormatOneMigration.RULE)
public sealed interface Rule
        permits ModifierRule,
                SkillBonusRule,
                ExtraDamageRule,
                FlagRule,
                TriggeredEffectsRule,
                TriggeredActionRule,
                InterceptRule,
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
                GrantsSpellRule,
                AddsCastingRule,
                CompanionRule,
                TakesFormRule,
                TakesTemplateRule,
                ResizeRule,
                EnlargesWeaponRule,
                SuppressesRule,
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

    static String odds(Hook hook) {
        return hook.on().phrase() + (hook.chance() < 100 ? ", " + hook.chance() + "% of the time" : "");
    }

    static String limits(Hook hook) {
        return (hook.cooldown() > 0 ? "; then it rests " + Words.count(hook.cooldown(), "round") : "")
                + (hook.uses().isZero() ? "" : "; " + hook.uses().inWords() + " a day");
    }
}
