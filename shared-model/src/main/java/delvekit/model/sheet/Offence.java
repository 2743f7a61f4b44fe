package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Cost;
import delvekit.model.content.Creature;
import delvekit.model.content.Flag;
import delvekit.model.content.Quality;
import delvekit.model.content.Rule;
import delvekit.model.content.Stat;
import delvekit.model.content.Weapon;
import delvekit.model.module.Kind;
import delvekit.model.text.SumTerm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A creature's attack and damage bonuses, and the routine of its full attack. */
public final class Offence {
    private static final int MOST_SWINGS = 24;
    private static final int MOST_FOR_SKILL = 4;

    /** One attack of a routine, with the penalty and circumstances of its place there. */
    public record Swing(Armament with, Sum penalty, Set<Circumstance> how) {
        public static Swing single(Armament with, Set<Circumstance> how) {
            return new Swing(with, Sum.NOTHING, how);
        }

        public Situation in(Situation now) {
            return now.wielding(with)
                    .plus(how)
                    .plus(Circumstance.SECONDARY_ATTACK, with.use() == Armament.Use.SECONDARY);
        }
    }

    private Offence() {}

    /** @param now as {@link Swing#in} gives it */
    public static Sum attack(Situation now, Swing swing) {
        Sheet sheet = now.sheet();
        Armament with = swing.with();
        boolean light =
                with.isNatural() || with.weapon().finesse() || with.weapon().grip() == Weapon.Grip.LIGHT;
        boolean nimble = with.ranged()
                || sheet.lacks(Ability.STRENGTH)
                || (light
                        && now.flagged(Flag.FINESSE)
                        && sheet.modifier(Ability.DEXTERITY) > sheet.modifier(Ability.STRENGTH));
        return Sum.NOTHING
                .plus(SumTerm.BASE_ATTACK, sheet.baseAttack().total())
                .plus(Numbers.ability(now, nimble ? Ability.DEXTERITY : Ability.STRENGTH))
                .plus(SumTerm.SIZE, sheet.size().modifier())
                .plus(SumTerm.ENHANCEMENT, with.enhancement())
                .plus(
                        SumTerm.UNTRAINED_WITH_WEAPON,
                        sheet.module()
                                        .find(Kind.ITEM, with.item())
                                        .filter(item -> !sheet.isTrainedWith(item))
                                        .isPresent()
                                ? -4
                                : 0)
                .plus(
                        SumTerm.UNTRAINED_WITH_ARMOR,
                        -sheet.equipment().stream()
                                .filter(item -> item.armor().penalty() > 0 && !sheet.isTrainedWith(item))
                                .mapToInt(item -> item.armor().penalty())
                                .sum())
                .plus(SumTerm.SECONDARY_ATTACK, with.use() == Armament.Use.SECONDARY ? -5 : 0)
                .plus(swing.penalty())
                .plus(now.bonus(Stat.ATTACK))
                .plus(sheet.adjustment(
                        with.ranged() ? Creature.Figure.RANGED_ATTACK : Creature.Figure.MELEE_ATTACK, with.name()));
    }

    public static Sum damage(Situation now, Armament with) {
        Sheet sheet = now.sheet();
        int strength = sheet.modifier(Ability.STRENGTH);
        boolean sole = with.isNatural()
                && with.count() == 1
                && sheet.attacks().stream().filter(attack -> !attack.ranged()).count() == 1;
        // In halves, since each share is rounded down.
        int halves;
        if (with.ranged()) {
            halves = switch (with.weapon().launch()) {
                case THROWN, COMPOSITE_BOW -> 2;
                case BOW -> strength < 0 ? 2 : 0;
                case MECHANISM -> 0;
            };
        } else if (strength < 0) {
            halves = 2;
        } else if (with.use() == Armament.Use.OFF_HAND || with.use() == Armament.Use.SECONDARY) {
            halves = 1;
        } else {
            halves = sole || with.weapon().grip() == Weapon.Grip.TWO_HANDED ? 3 : 2;
        }
        return Sum.NOTHING
                .plus(
                        halves == 3
                                ? SumTerm.STRENGTH_AND_HALF
                                : halves == 1 ? SumTerm.HALF_STRENGTH : SumTerm.STRENGTH,
                        with.weapon().touch() || !with.weapon().damageType().isPhysical() ? 0 : strength * halves / 2)
                .plus(SumTerm.ENHANCEMENT, with.enhancement())
                .plus(now.bonus(Stat.DAMAGE))
                .plus(sheet.adjustment(
                        with.ranged() ? Creature.Figure.RANGED_DAMAGE : Creature.Figure.MELEE_DAMAGE, with.name()));
    }

    /** Dice added to a hit. Of those whose bonus does not stack, only the largest of each type of damage is left. */
    public static List<Grant<Rule.ExtraDamage>> extraDamage(Situation now) {
        List<Grant<Rule.ExtraDamage>> kept = new ArrayList<>();
        now.holding(Rule.ExtraDamage.class).stream()
                .sorted(Comparator.comparingInt(grant -> -now.value(grant.rule().amount(), grant.level())))
                .forEach(grant -> {
                    if (grant.rule().bonusType().stacks()
                            || kept.stream()
                                    .noneMatch(rival -> rival.rule().bonusType()
                                                    == grant.rule().bonusType()
                                            && rival.rule().damageType()
                                                    == grant.rule().damageType())) {
                        kept.add(grant);
                    }
                });
        return kept;
    }

    public static Set<Quality> qualities(Situation now, Armament with) {
        Set<Quality> all = EnumSet.noneOf(Quality.class);
        all.addAll(with.qualities());
        now.holding(Rule.StrikesAs.class).forEach(grant -> all.add(grant.rule().quality()));
        return all;
    }

    /** The lowest d20 that threatens a critical hit. */
    public static int threat(Situation now, Armament with) {
        return now.flagged(Flag.KEEN)
                ? 2 * with.weapon().threat() - 21
                : with.weapon().threat();
    }

    /** What reloading takes. */
    public static Cost reload(Situation now, Armament with) {
        Situation loading = now.wielding(with).plus(Circumstance.RELOADING, true);
        Cost usual = with.weapon().reload();
        return loading.cost(
                !loading.flagged(Flag.RELOADS_QUICKLY)
                        ? usual
                        : usual.compareTo(Cost.MOVE) < 0 ? Cost.MOVE : Cost.FREE);
    }

    /** The full attack that opens with one attack. */
    public static List<Swing> routine(Situation atRest, Armament first) {
        Sheet sheet = atRest.sheet();
        List<Swing> swings = new ArrayList<>();
        Optional<Armament> offHand = sheet.attacks().stream()
                .filter(attack -> attack.use() == Armament.Use.OFF_HAND
                        && !first.ranged()
                        && first.use() == Armament.Use.WIELDED
                        && first.weapon().grip() != Weapon.Grip.TWO_HANDED)
                .findFirst();
        Set<Circumstance> how = offHand.isPresent()
                ? Set.of(Circumstance.FULL_ATTACK, Circumstance.TWO_WEAPONS)
                : Set.of(Circumstance.FULL_ATTACK);
        Situation now = atRest.wielding(first).plus(how);
        int relief = offHand.filter(attack -> attack.weapon().grip() == Weapon.Grip.LIGHT)
                        .isPresent()
                ? 2
                : 0;
        Sum main = Sum.NOTHING.plus(SumTerm.TWO_WEAPONS, offHand.isPresent() ? relief - 6 : 0);
        if (reload(atRest, first) != Cost.FREE) {
            return List.of(new Swing(first, main, how));
        }
        int extra =
                Math.max(0, Math.min(MOST_SWINGS, now.bonus(Stat.EXTRA_ATTACKS).total()));
        swings.addAll(Collections.nCopies(first.count() + extra, new Swing(first, main, how)));
        for (int later = 1;
                !first.isNatural()
                        && later < Math.min(MOST_FOR_SKILL, (sheet.baseAttack().total() + 4) / 5);
                later++) {
            swings.add(new Swing(first, main.plus(SumTerm.LATER_ATTACK, -5 * later), how));
        }
        for (int later = 0;
                offHand.isPresent()
                        && later
                                <= Math.min(
                                        MOST_FOR_SKILL,
                                        now.bonus(Stat.OFF_HAND_ATTACKS).total());
                later++) {
            swings.add(new Swing(
                    offHand.get(), Sum.of(SumTerm.OFF_HAND, relief - 10).plus(SumTerm.LATER_ATTACK, -5 * later), how));
        }
        sheet.attacks().stream()
                .filter(attack -> !attack.equals(first)
                        && attack.ranged() == first.ranged()
                        && first.use() != Armament.Use.ALONE
                        && (attack.use() == Armament.Use.SECONDARY
                                || (attack.use() == Armament.Use.PRIMARY && first.isNatural())))
                .forEach(attack -> swings.addAll(Collections.nCopies(
                        attack.count(), new Swing(attack, Sum.NOTHING, Set.of(Circumstance.FULL_ATTACK)))));
        return swings.stream().limit(MOST_SWINGS).toList();
    }
}
