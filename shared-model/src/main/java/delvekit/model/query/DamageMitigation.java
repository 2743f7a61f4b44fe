package delvekit.model.query;

import delvekit.model.content.DamageQuality;
import delvekit.model.content.DamageType;
import delvekit.model.content.rule.DamageImmunityRule;
import delvekit.model.content.rule.DamageReductionRule;
import delvekit.model.content.rule.ResistanceRule;
import delvekit.model.content.rule.VulnerabilityRule;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import java.util.Optional;
import java.util.Set;

/** What immunity, resistance, damage reduction and vulnerability make of damage. */
public final class DamageMitigation {
    private DamageMitigation() {}

    /** @param blow what a weapon's blow counts as; empty for damage that damage reduction does not touch */
    public static Sum reduced(Situation now, Sum amount, DamageType type, Optional<Set<DamageQuality>> blow) {
        CreatureSheet sheet = now.sheet();
        Sum dealt = amount.atLeast(0);
        if (sheet.rules(DamageImmunityRule.class).stream()
                .anyMatch(grant -> grant.rule().damageType() == type)) {
            return dealt.plus(SumTerm.IMMUNE, -dealt.total());
        }
        int resisted = sheet.rules(ResistanceRule.class).stream()
                .filter(grant -> grant.rule().damageType() == type)
                .mapToInt(grant -> now.value(grant.rule().amount(), grant.level()))
                .reduce(0, Math::max);
        dealt = dealt.plus(SumTerm.RESISTED, -Math.min(dealt.total(), resisted));
        int reduction = sheet.rules(DamageReductionRule.class).stream()
                .filter(grant ->
                        type.isPhysical() && blow.filter(grant.rule()::stops).isPresent())
                .mapToInt(grant -> now.value(grant.rule().amount(), grant.level()))
                .reduce(0, Math::max);
        dealt = dealt.plus(SumTerm.DAMAGE_REDUCTION, -Math.min(dealt.total(), reduction));
        return dealt.plus(
                SumTerm.VULNERABLE,
                sheet.rules(VulnerabilityRule.class).stream()
                                .anyMatch(grant -> grant.rule().damageType() == type)
                        ? dealt.total() / 2
                        : 0);
    }
}
