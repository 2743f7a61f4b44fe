package delvekit.model.query;

import delvekit.model.content.DamageQuality;
import delvekit.model.content.DamageType;
import delvekit.model.content.rule.DamageImmunityRule;
import delvekit.model.content.rule.DamageReductionRule;
import delvekit.model.content.rule.IgnoresDamageRule;
import delvekit.model.content.rule.ResistanceRule;
import delvekit.model.content.rule.VulnerabilityRule;
import delvekit.model.core.Lists;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What immunity, resistance, damage reduction and vulnerability make of damage. */
public final class DamageMitigation {
    private DamageMitigation() {}

    /** @param blow what a weapon's blow counts as; empty for damage that damage reduction does not touch */
    public static Sum reduced(Situation now, Sum amount, DamageType type, Optional<Set<DamageQuality>> blow) {
        return reduced(now, amount, type, blow, Map.of());
    }

    public static boolean isImmune(CreatureSheet sheet, DamageType type) {
        return Lists.any(
                sheet.rules(DamageImmunityRule.class), grant -> grant.rule().damageType() == type);
    }

    /** The percent chance that the damage of a spell or action passes through it. */
    public static int ignoringChance(CreatureSheet sheet, DamageType type) {
        return Lists.highest(
                sheet.rules(IgnoresDamageRule.class),
                0,
                grant -> grant.rule().except().contains(type) ? 0 : grant.rule().chance());
    }

    /** The best of the damage reductions that a blow meets, from the sources that {@code which} accepts. */
    public static int reduction(
            Situation now,
            DamageType type,
            Optional<Set<DamageQuality>> blow,
            Map<Text, Integer> limits,
            Predicate<Text> which) {
        return Lists.highest(
                now.sheet().rules(DamageReductionRule.class),
                0,
                grant -> type.isPhysical()
                                && blow.filter(grant.rule()::stops).isPresent()
                                && which.test(grant.source())
                                && grant.rule().when().holds(now)
                        ? Math.min(
                                now.value(grant.rule().amount(), grant.level()),
                                limits.isEmpty()
                                        ? Integer.MAX_VALUE
                                        : limits.getOrDefault(grant.source(), Integer.MAX_VALUE))
                        : 0);
    }

    /** @param limits on the damage reduction from some sources */
    public static Sum reduced(
            Situation now, Sum amount, DamageType type, Optional<Set<DamageQuality>> blow, Map<Text, Integer> limits) {
        CreatureSheet sheet = now.sheet();
        Sum dealt = amount.atLeast(0);
        if (isImmune(sheet, type)) {
            return dealt.plus(SumTerm.IMMUNE, -dealt.total());
        }
        int resisted = Lists.highest(
                sheet.rules(ResistanceRule.class),
                0,
                grant -> grant.rule().damageType() == type
                        ? now.value(grant.rule().amount(), grant.level())
                        : 0);
        dealt = dealt.plus(SumTerm.RESISTED, -Math.min(dealt.total(), resisted));
        int reduction = reduction(now, type, blow, limits, source -> true);
        dealt = dealt.plus(SumTerm.DAMAGE_REDUCTION, -Math.min(dealt.total(), reduction));
        return dealt.plus(
                SumTerm.VULNERABLE,
                Lists.any(
                                sheet.rules(VulnerabilityRule.class),
                                grant -> grant.rule().damageType() == type)
                        ? dealt.total() / 2
                        : 0);
    }
}
