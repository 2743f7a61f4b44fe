package delvekit.model.rules;

import delvekit.model.content.DamageType;
import delvekit.model.content.Defence;
import delvekit.model.content.Quality;
import delvekit.model.sheet.Sheet;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import java.util.Optional;
import java.util.Set;

/** What immunity, resistance, damage reduction and vulnerability make of damage. */
public final class Mitigation {
    private Mitigation() {}

    /** @param blow what a weapon's blow counts as; empty for damage that damage reduction does not touch */
    static Sum reduced(Situation now, Sum amount, DamageType type, Optional<Set<Quality>> blow) {
        Sheet sheet = now.sheet();
        Sum dealt = amount.atLeast(0);
        if (sheet.rules(Defence.Immunity.class).stream()
                .anyMatch(grant -> grant.rule().damageType() == type)) {
            return dealt.plus(SumTerm.IMMUNE, -dealt.total());
        }
        int resisted = sheet.rules(Defence.Resistance.class).stream()
                .filter(grant -> grant.rule().damageType() == type)
                .mapToInt(grant -> now.value(grant.rule().amount(), grant.level()))
                .reduce(0, Math::max);
        dealt = dealt.plus(SumTerm.RESISTED, -Math.min(dealt.total(), resisted));
        int reduction = sheet.rules(Defence.DamageReduction.class).stream()
                .filter(grant ->
                        type.isPhysical() && blow.filter(grant.rule()::stops).isPresent())
                .mapToInt(grant -> now.value(grant.rule().amount(), grant.level()))
                .reduce(0, Math::max);
        dealt = dealt.plus(SumTerm.DAMAGE_REDUCTION, -Math.min(dealt.total(), reduction));
        return dealt.plus(
                SumTerm.VULNERABLE,
                sheet.rules(Defence.Vulnerability.class).stream()
                                .anyMatch(grant -> grant.rule().damageType() == type)
                        ? dealt.total() / 2
                        : 0);
    }
}
