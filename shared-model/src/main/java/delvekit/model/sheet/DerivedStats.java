package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.BonusType;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Flag;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.Body;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.rule.SkillBonusRule;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A creature's defences, checks and speeds in a situation. */
public final class DerivedStats {
    private static final int HELPLESS_DEXTERITY = -5;

    private static final Map<Ability, Text> LABELS =
            Arrays.stream(Ability.values()).collect(Collectors.toMap(ability -> ability, Text::label));

    private record Skills(List<Ref<Skill>> all) {}

    private DerivedStats() {}

    public static Sum initiative(Situation now) {
        return ability(now, Ability.DEXTERITY)
                .plus(now.bonus(Stat.INITIATIVE))
                .plus(now.sheet().adjustment(PublishedStat.INITIATIVE));
    }

    public static Sum save(Situation now, Save save) {
        return now.sheet()
                .baseSave(save)
                .plus(
                        save == Save.REFLEX && now.in(Circumstance.HELPLESS)
                                ? Sum.of(SumTerm.HELPLESS, HELPLESS_DEXTERITY)
                                : ability(now, save.ability()))
                .plus(now.stack(List.of(Stat.ALL_SAVES, save.stat()), type -> true))
                .plus(now.sheet().adjustment(PublishedStat.valueOf(save.name())));
    }

    public static Sum grapple(Situation now) {
        CreatureSheet sheet = now.sheet();
        return Sum.NOTHING
                .plus(
                        SumTerm.BASE_ATTACK,
                        sheet.baseAttack().total()
                                - sheet.adjustment(PublishedStat.BASE_ATTACK).total())
                .plus(ability(now, Ability.STRENGTH))
                .plus(SumTerm.SIZE, sheet.size().grappleModifier())
                .plus(now.bonus(Stat.GRAPPLE))
                .plus(sheet.adjustment(PublishedStat.GRAPPLE));
    }

    public static Sum armorClass(Situation now, boolean touch, boolean offGuard) {
        CreatureSheet sheet = now.sheet();
        int own = sheet.modifier(Ability.DEXTERITY);
        int cap = -Lists.highest(sheet.equipment(), -own, item -> -item.armor().dexterity());
        Sum dexterity = now.in(Circumstance.HELPLESS)
                ? Sum.of(SumTerm.HELPLESS, HELPLESS_DEXTERITY)
                : offGuard && own > 0
                        ? Sum.NOTHING
                        : Sum.NOTHING.plus(cap < own ? SumTerm.DEXTERITY_AS_ARMOR_ALLOWS : SumTerm.DEXTERITY, cap);
        return Sum.of(SumTerm.BASE, 10)
                .plus(SumTerm.SIZE, sheet.size().modifier())
                .plus(dexterity)
                .plus(SumTerm.NATURAL_ARMOR, touch ? 0 : sheet.creature().naturalArmor())
                .plus(now.bonus(
                        Stat.ARMOR_CLASS,
                        type -> !(touch && !type.stopsTouch()) && !(offGuard && type == BonusType.DODGE)))
                .plus(sheet.adjustment(
                        touch
                                ? PublishedStat.TOUCH
                                : offGuard ? PublishedStat.FLAT_FOOTED : PublishedStat.ARMOR_CLASS));
    }

    /** What its armor and shield add to its armor class. */
    public static int wornArmor(Situation now) {
        return now.bonus(Stat.ARMOR_CLASS, type -> type == BonusType.ARMOR || type == BonusType.SHIELD)
                .total();
    }

    /** A decoy has only its maker's size and Dexterity. */
    public static Sum decoyArmorClass(Situation now) {
        return Sum.of(SumTerm.BASE, 10)
                .plus(SumTerm.SIZE, now.sheet().size().modifier())
                .plus(ability(now, Ability.DEXTERITY));
    }

    public static Sum skill(Situation now, Ref<Skill> ref) {
        CreatureSheet sheet = now.sheet();
        BonusStacking bonuses = new BonusStacking();
        now.holding(SkillBonusRule.class).stream()
                .filter(grant -> grant.rule().skill().equals(ref))
                .forEach(grant -> bonuses.add(
                        grant.source(),
                        grant.rule().bonusType(),
                        now.value(grant.rule().amount(), grant.level())));
        return sheet.module()
                .find(Kind.SKILL, ref)
                .map(skill -> Sum.NOTHING
                        .plus(SumTerm.RANKS_IN.with(skill.shownName()), sheet.ranks(ref))
                        .plus(ability(now, skill.ability()))
                        .plus(bonuses.sum())
                        .plus(now.bonus(Stat.ALL_SKILLS))
                        .plus(
                                SumTerm.ARMOR,
                                skill.hindered()
                                        ? -Lists.sum(
                                                sheet.equipment(),
                                                item -> item.armor().penalty())
                                        : 0)
                        .plus(
                                SumTerm.SIZE,
                                skill.use() == Skill.Use.SNEAKING
                                        ? -sheet.size().grappleModifier()
                                        : 0))
                .orElse(Sum.NOTHING);
    }

    /** Its best skill for a use. */
    public static Sum skill(Situation now, Skill.Use use) {
        return skillsFor(now, use)
                .map(ref -> skill(now, ref))
                .max(Comparator.comparingInt(Sum::total))
                .orElse(Sum.NOTHING);
    }

    public static boolean isTrained(Situation now, Skill.Use use) {
        return skillsFor(now, use).anyMatch(ref -> now.ranks(ref) > 0);
    }

    private static Stream<Ref<Skill>> skillsFor(Situation now, Skill.Use use) {
        GameModule module = now.sheet().module();
        return module
                .derive(
                        use,
                        Skills.class,
                        () -> new Skills(module.all(Kind.SKILL).entrySet().stream()
                                .filter(each -> each.getValue().use() == use)
                                .map(Map.Entry::getKey)
                                .toList()))
                .all()
                .stream();
    }

    public static Sum speed(Situation now) {
        return pace(now, now.sheet().body().speed(), Stat.SPEED);
    }

    public static Sum flySpeed(Situation now) {
        return pace(now, now.sheet().body().fly(), Stat.FLY_SPEED);
    }

    public static Sum swimSpeed(Situation now) {
        return pace(now, now.sheet().body().swim(), Stat.SWIM_SPEED);
    }

    private static Sum pace(Situation now, int base, Stat stat) {
        Sum sum = Sum.NOTHING.plus(SumTerm.BASE, base).plus(now.bonus(stat)).atLeast(0);
        boolean slowed = Lists.any(now.sheet().equipment(), item -> item.armor().slows())
                && !now.flagged(Flag.UNHINDERED_BY_ARMOR);
        sum = sum.plus(SumTerm.ARMOR, slowed ? -(sum.total() / 15 * Square.FEET) : 0);
        Optional<Text> halved = now.cause(Flag.HALF_SPEED);
        return halved.isPresent() ? sum.plus(halved.get(), sum.total() / 10 * Square.FEET - sum.total()) : sum;
    }

    /** In feet. */
    public static int reach(Situation now) {
        Body body = now.sheet().body();
        return Math.max(
                0,
                Math.min(
                        Limits.REACH,
                        (body.reach() > 0 ? body.reach() : body.size().reach())
                                + now.bonus(Stat.REACH).total()));
    }

    public static Sum ability(Situation now, Ability ability) {
        return now.sheet().modifier(ability) == 0
                ? Sum.NOTHING
                : Sum.of(LABELS.getOrDefault(ability, Text.NONE), now.sheet().modifier(ability));
    }

    public static Sum abilityCheck(Situation now, Ability ability) {
        return ability(now, ability).plus(now.bonus(Stat.ABILITY_CHECKS));
    }
}
