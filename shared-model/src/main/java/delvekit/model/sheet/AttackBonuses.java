package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.ActionCost;
import delvekit.model.content.BonusType;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageQuality;
import delvekit.model.content.Flag;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.item.Item;
import delvekit.model.content.rule.ExtraDamageRule;
import delvekit.model.content.rule.StrikesAsRule;
import delvekit.model.content.rule.Weapon;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A creature's attack and damage bonuses, and the routine of its full attack. */
public final class AttackBonuses {
    private static final int MOST_SWINGS = 24;
    private static final int MOST_FOR_SKILL = 4;

    /** One attack of a routine, with the penalty and circumstances of its place there. */
    public record Swing(AttackProfile with, Sum penalty, Set<Circumstance> how) {
        public static Swing single(AttackProfile with, Set<Circumstance> how) {
            return new Swing(with, Sum.NOTHING, how);
        }

        public Swing plus(Set<Circumstance> also) {
            return also.isEmpty()
                    ? this
                    : new Swing(
                            with,
                            penalty,
                            Stream.concat(how.stream(), also.stream()).collect(Collectors.toSet()));
        }

        public Situation in(Situation now) {
            return now.wielding(with)
                    .plus(how)
                    .plus(Circumstance.SECONDARY_ATTACK, with.use() == AttackProfile.Use.SECONDARY);
        }
    }

    private AttackBonuses() {}

    /** What one standard action makes with it. */
    public static List<Swing> standard(AttackProfile with, Set<Circumstance> how) {
        return Collections.nCopies(
                with.together() && !how.contains(Circumstance.OPPORTUNITY) ? with.count() : 1, Swing.single(with, how));
    }

    private static int enhancement(Situation now, AttackProfile with) {
        return Math.max(with.enhancement(), now.best(Stat.WEAPON_ENHANCEMENT));
    }

    /** @param now as {@link Swing#in} gives it */
    public static Sum attack(Situation now, Swing swing) {
        CreatureSheet sheet = now.sheet();
        AttackProfile with = swing.with();
        boolean light =
                with.isNatural() || with.weapon().finesse() || with.weapon().grip() == Weapon.Grip.LIGHT;
        int shield = Lists.sum(
                sheet.equipment(),
                item -> item.slot() == Item.Slot.SHIELD && !sheet.untrained().contains(item)
                        ? item.armor().penalty()
                        : 0);
        boolean nimble = with.ranged() || sheet.lacks(Ability.STRENGTH);
        boolean finesse = !nimble
                && light
                && now.flagged(Flag.FINESSE)
                && sheet.modifier(Ability.DEXTERITY) - shield > sheet.modifier(Ability.STRENGTH);
        return Sum.NOTHING
                .plus(SumTerm.BASE_ATTACK, sheet.baseAttack().total())
                .plus(DerivedStats.ability(now, nimble || finesse ? Ability.DEXTERITY : Ability.STRENGTH))
                .plus(SumTerm.FINESSE_WITH_SHIELD, finesse ? -shield : 0)
                .plus(SumTerm.SIZE, sheet.size().modifier())
                .plus(
                        SumTerm.ENHANCEMENT,
                        Math.max(
                                0,
                                enhancement(now, with)
                                        - Math.max(
                                                0,
                                                now.bonus(Stat.ATTACK, BonusType.ENHANCEMENT::equals)
                                                        .total())))
                .plus(
                        SumTerm.UNTRAINED_WITH_WEAPON,
                        with.item().isSet()
                                        && sheet.module()
                                                .find(Kind.ITEM, with.item())
                                                .filter(item -> !sheet.isTrainedWith(item))
                                                .isPresent()
                                ? -4
                                : 0)
                .plus(
                        SumTerm.UNTRAINED_WITH_ARMOR,
                        -Lists.sum(
                                sheet.untrained(),
                                item -> Math.max(0, item.armor().penalty())))
                .plus(SumTerm.SECONDARY_ATTACK, with.use() == AttackProfile.Use.SECONDARY ? -5 : 0)
                .plus(swing.penalty())
                .plus(now.bonus(Stat.ATTACK))
                .plus(sheet.adjustment(
                        with.ranged() ? PublishedStat.RANGED_ATTACK : PublishedStat.MELEE_ATTACK, with.name()));
    }

    public static Sum damage(Situation now, AttackProfile with) {
        CreatureSheet sheet = now.sheet();
        int strength = sheet.modifier(Ability.STRENGTH);
        boolean sole = with.isNatural()
                && with.count() == 1
                && Lists.where(sheet.attacks(), attack -> !attack.ranged() && attack.use() != AttackProfile.Use.EXTRA)
                                .size()
                        == 1;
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
        } else if (with.use() == AttackProfile.Use.OFF_HAND
                || with.use() == AttackProfile.Use.SECONDARY
                || with.use() == AttackProfile.Use.EXTRA) {
            halves = 1;
        } else {
            halves = sole || now.in(Circumstance.TWO_HANDED) ? 3 : 2;
        }
        return Sum.NOTHING
                .plus(
                        halves == 3
                                ? SumTerm.STRENGTH_AND_HALF
                                : halves == 1 ? SumTerm.HALF_STRENGTH : SumTerm.STRENGTH,
                        with.weapon().touch() || !with.weapon().damageType().isPhysical() ? 0 : strength * halves / 2)
                .plus(SumTerm.ENHANCEMENT, enhancement(now, with))
                .plus(now.bonus(Stat.DAMAGE))
                .plus(sheet.adjustment(
                        with.ranged() ? PublishedStat.RANGED_DAMAGE : PublishedStat.MELEE_DAMAGE, with.name()));
    }

    /** Dice added to a hit. Of those whose bonus does not stack, only the largest of each type of damage is left. */
    public static List<GrantedRule<ExtraDamageRule>> extraDamage(Situation now) {
        List<GrantedRule<ExtraDamageRule>> holding = now.holding(ExtraDamageRule.class);
        if (holding.size() < 2) {
            return holding;
        }
        List<GrantedRule<ExtraDamageRule>> kept = new ArrayList<>();
        holding.stream()
                .sorted(Comparator.comparingInt(grant -> -now.value(grant.rule().amount(), grant.level())))
                .forEach(grant -> {
                    // A race's better dice take the place of its lesser.
                    if ((grant.rule().bonusType().stacks() && grant.rule().bonusType() != BonusType.RACIAL)
                            || Lists.none(
                                    kept,
                                    rival -> rival.rule().bonusType()
                                                    == grant.rule().bonusType()
                                            && rival.rule().damageType()
                                                    == grant.rule().damageType())) {
                        kept.add(grant);
                    }
                });
        return kept;
    }

    /** Extra damage, under the name of what gives it. */
    public static Sum credited(GrantedRule<ExtraDamageRule> extra, Sum rolled) {
        return Sum.of(Text.concat(extra.source(), " ", rolled.terms().get(0).label()), rolled.total());
    }

    public static Set<DamageQuality> qualities(Situation now, AttackProfile with) {
        Set<DamageQuality> all = EnumSet.noneOf(DamageQuality.class);
        all.addAll(with.qualities());
        if (enhancement(now, with) > 0) {
            all.add(DamageQuality.MAGIC);
        }
        now.holding(StrikesAsRule.class).forEach(grant -> all.add(grant.rule().quality()));
        return all;
    }

    /** The lowest d20 that threatens a critical hit. */
    public static int threat(Situation now, AttackProfile with) {
        return now.flagged(Flag.KEEN)
                ? 2 * with.weapon().threat() - 21
                : with.weapon().threat();
    }

    /** What reloading takes. */
    public static ActionCost reload(Situation now, AttackProfile with) {
        Situation loading = now.wielding(with).plus(Circumstance.RELOADING, true);
        ActionCost usual = with.weapon().reload();
        return loading.cost(
                !loading.flagged(Flag.RELOADS_QUICKLY)
                        ? usual
                        : usual.compareTo(ActionCost.MOVE) < 0 ? ActionCost.MOVE : ActionCost.FREE);
    }

    private record Routines(Map<IdentityKey, List<Swing>> byFirst) {}

    /** The full attack of a creature at rest, which opens with one of its own attacks. */
    public static List<Swing> routine(CreatureSheet sheet, AttackProfile first) {
        return sheet.derive(Routines.class, () -> new Routines(new ConcurrentHashMap<>()))
                .byFirst()
                .computeIfAbsent(new IdentityKey(first, Routines.class), unused -> routine(sheet.atRest(), first));
    }

    /** The full attack that opens with one attack. Its extras are those whose tests hold of {@code atRest}. */
    public static List<Swing> routine(Situation atRest, AttackProfile first) {
        CreatureSheet sheet = atRest.sheet();
        List<Swing> swings = new ArrayList<>();
        Optional<AttackProfile> offHand = Lists.first(
                sheet.attacks(),
                attack -> attack.use() == AttackProfile.Use.OFF_HAND
                        && !first.ranged()
                        && first.use() == AttackProfile.Use.WIELDED
                        && first.weapon().grip() != Weapon.Grip.TWO_HANDED);
        Set<Circumstance> how = offHand.isPresent()
                ? Set.of(Circumstance.FULL_ATTACK, Circumstance.TWO_WEAPONS)
                : Set.of(Circumstance.FULL_ATTACK);
        Situation now = atRest.wielding(first).plus(how);
        int relief = offHand.filter(attack -> attack.weapon().grip() == Weapon.Grip.LIGHT)
                        .isPresent()
                ? 2
                : 0;
        Sum main = Sum.NOTHING.plus(SumTerm.TWO_WEAPONS, offHand.isPresent() ? relief - 6 : 0);
        if (reload(atRest, first) != ActionCost.FREE) {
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
                        && first.use() != AttackProfile.Use.ALONE
                        && (attack.use() == AttackProfile.Use.SECONDARY
                                || (attack.use() == AttackProfile.Use.EXTRA
                                        && attack.when().holds(atRest))
                                || (attack.use() == AttackProfile.Use.PRIMARY && first.isNatural())))
                .forEach(attack -> swings.addAll(Collections.nCopies(
                        attack.count(), new Swing(attack, Sum.NOTHING, Set.of(Circumstance.FULL_ATTACK)))));
        return swings.stream().limit(MOST_SWINGS).toList();
    }
}
