package delvekit.model.ai;

import delvekit.model.content.Ability;
import delvekit.model.content.BonusType;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.ModifierRule;
import delvekit.model.core.Lazy;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.state.ActiveCondition;
import delvekit.model.world.Actor;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How much of what a helpful condition promises a creature would really get from it. */
final class BoonValue {
    private static final Set<Stat> FOR_FIGHTERS = EnumSet.of(Stat.ATTACK, Stat.DAMAGE, Stat.STRENGTH);
    private static final Map<Stat, Ability> FOR_CASTERS = Map.of(
            Stat.INTELLIGENCE, Ability.INTELLIGENCE, Stat.WISDOM, Ability.WISDOM, Stat.CHARISMA, Ability.CHARISMA);

    /** What a bonus is worth to one who has little use for it. */
    private static final double IDLE = 0.15;

    private BoonValue() {}

    /** From 0, where every bonus is one that it has or cannot use, to 1. Other rules count in full, but for those that hold only sometimes. */
    static double share(Actor target, Situation now, ActiveCondition gained, Condition boon) {
        if (boon.rules().stream().noneMatch(ModifierRule.class::isInstance)) {
            return 1;
        }
        Lazy<Situation> after = new Lazy<>(() -> now.as(target.sheetWith(List.of(gained))));
        return boon.rules().stream()
                .filter(rule -> rule.when() instanceof Always)
                .mapToDouble(rule ->
                        rule instanceof ModifierRule bonus ? share(target, now, after, bonus, gained.casterLevel()) : 1)
                .average()
                .orElse(1);
    }

    private static double share(Actor target, Situation now, Lazy<Situation> after, ModifierRule bonus, int level) {
        int promised = now.value(bonus.amount(), level);
        int had = now.bonus(bonus.stat()).total();
        double real = promised <= 0 || had == 0 || bonus.bonusType() == BonusType.UNTYPED
                ? 1
                : Math.max(0, Math.min(1, (after.get().bonus(bonus.stat()).total() - had) / (double) promised));
        Ability mental = FOR_CASTERS.get(bonus.stat());
        boolean idle = mental != null
                ? Spellcasting.casters(target.sheet()).stream()
                        .noneMatch(with -> with.in().casting().ability() == mental)
                : FOR_FIGHTERS.contains(bonus.stat())
                        && target.sheet().classes().stream()
                                .allMatch(levels -> levels.in().baseAttack() == CharacterClass.Progress.POOR
                                        && !levels.in().casting().slots().isEmpty());
        return real * (idle ? IDLE : 1);
    }
}
