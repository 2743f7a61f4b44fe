package delvekit.model.query;

import delvekit.model.content.Ability;
import delvekit.model.content.Stat;
import delvekit.model.content.effect.ContestEffect;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.DerivedStats;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.Set;

/** The bonuses of the two sides of a manoeuvre. */
public final class Contests {
    private static final int GRIP_STEP = 4;

    private Contests() {}

    public static Sum bonus(Situation now, ContestEffect.Trial trial, boolean defending) {
        CreatureSheet sheet = now.sheet();
        Sum own = switch (trial) {
            case GRAPPLE -> DerivedStats.grapple(now);
            case WEAPONS -> withWeapon(now).plus(SumTerm.SIZE, sheet.size().grappleModifier());
            case STRENGTH, BALANCE ->
                DerivedStats.abilityCheck(
                                now,
                                trial == ContestEffect.Trial.BALANCE
                                                && defending
                                                && sheet.modifier(Ability.DEXTERITY) > sheet.modifier(Ability.STRENGTH)
                                        ? Ability.DEXTERITY
                                        : Ability.STRENGTH)
                        .plus(SumTerm.SIZE, sheet.size().grappleModifier());
        };
        return own.plus(now.bonus(defending ? Stat.MANOEUVRE_DEFENCE : Stat.MANOEUVRES));
    }

    private static Sum withWeapon(Situation now) {
        AttackProfile with = now.sheet().attacks().stream()
                .filter(attack -> !attack.ranged())
                .findFirst()
                .orElseThrow();
        AttackBonuses.Swing swing = AttackBonuses.Swing.single(with, Set.of());
        return AttackBonuses.attack(swing.in(now), swing)
                .plus(
                        Text.plain(with.weapon().grip()),
                        switch (with.weapon().grip()) {
                            case LIGHT -> -GRIP_STEP;
                            case ONE_HANDED -> 0;
                            case TWO_HANDED -> GRIP_STEP;
                        });
    }

    /** The chance that one d20 and bonus beats another. */
    public static double chance(int bonus, int defence) {
        int wins = 0;
        for (int mine = 1; mine <= 20; mine++) {
            wins += Math.max(0, Math.min(20, mine + bonus - defence - (bonus > defence ? 0 : 1)));
        }
        return wins / 400.0;
    }
}
