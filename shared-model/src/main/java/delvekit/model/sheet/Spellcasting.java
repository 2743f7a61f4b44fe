package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.rule.AddsCastingRule;
import delvekit.model.content.rule.GrantsSpellRule;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.state.CastingChoices;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A creature's spell slots, caster levels and save difficulties. */
public final class Spellcasting {
    public static final int HIGHEST_LEVEL = 9;

    private Spellcasting() {}

    /** Its classes that cast, each with the levels that its rules add. */
    public static List<ClassLevels> casters(CreatureSheet sheet) {
        return sheet.rules(AddsCastingRule.class).isEmpty()
                ? Lists.without(
                        sheet.classes(),
                        classLevels -> classLevels.in().casting().slots().isEmpty())
                : withAddedLevels(sheet);
    }

    private static List<ClassLevels> withAddedLevels(CreatureSheet sheet) {
        List<ClassLevels> casters = new ArrayList<>(Lists.without(
                sheet.classes(),
                classLevels -> classLevels.in().casting().slots().isEmpty()));
        for (GrantedRule<AddsCastingRule> grant : sheet.rules(AddsCastingRule.class)) {
            List<Ref<ForwardDeclared.CharacterClass>> classes = grant.rule().classes();
            int levels = Math.max(0, sheet.atRest().value(grant.rule().levels(), grant.level()));
            Optional<ClassLevels> earlier = casters.stream()
                    .filter(each -> classes.isEmpty() || classes.contains(each.ref()))
                    .findFirst();
            if (earlier.isPresent()) {
                casters.set(
                        casters.indexOf(earlier.get()),
                        new ClassLevels(
                                earlier.get().ref(),
                                earlier.get().in(),
                                earlier.get().level() + levels));
            } else if (grant.rule().innate() && levels > 0 && !classes.isEmpty()) {
                sheet.module()
                        .find(Kind.CLASS, classes.get(0))
                        .filter(in -> !in.casting().slots().isEmpty())
                        .ifPresent(
                                in -> casters.add(new ClassLevels(classes.get(0).narrow(), in, levels)));
            }
        }
        return casters;
    }

    /** The level of slot that a granted spell needs. */
    public static int level(GrantsSpellRule rule, Spell spell) {
        return rule.level() > 0 ? rule.level() : spell.level();
    }

    /** The spells that its rules grant, but for those that take a higher slot than it has. */
    static Stream<Ref<Spell>> granted(CreatureSheet sheet) {
        return sheet.atRest().holding(GrantsSpellRule.class).stream()
                .map(GrantedRule::rule)
                .filter(rule -> rule.payment() == GrantsSpellRule.Payment.USES_A_DAY
                        || rule.payment() == GrantsSpellRule.Payment.CHARGES
                        || sheet.module()
                                .find(Kind.SPELL, rule.spell())
                                .filter(spell -> casters(sheet).stream()
                                        .anyMatch(with -> slots(sheet, with, level(rule, spell))
                                                        .total()
                                                > 0))
                                .isPresent())
                .map(rule -> rule.spell().narrow());
    }

    /** Whether one of its slots of a level is kept for a domain spell. */
    public static boolean hasDomainSlot(CreatureSheet sheet, ClassLevels classLevels, int slotLevel) {
        return classLevels.in().casting().domainSlot()
                && slotLevel > 0
                && slots(sheet, classLevels, slotLevel).total() > 0
                && sheet.atRest().holding(GrantsSpellRule.class).stream()
                        .map(GrantedRule::rule)
                        .anyMatch(rule -> rule.payment() == GrantsSpellRule.Payment.DOMAIN_SLOT
                                && sheet.module()
                                        .find(Kind.SPELL, rule.spell())
                                        .filter(spell -> level(rule, spell) <= slotLevel)
                                        .isPresent());
    }

    /** Its slots of a level, less one that is kept for a domain spell. */
    public static int openSlots(CreatureSheet sheet, ClassLevels classLevels, int slotLevel) {
        return slots(sheet, classLevels, slotLevel).total() - (hasDomainSlot(sheet, classLevels, slotLevel) ? 1 : 0);
    }

    /** The percent chance that its armor spoils an arcane spell. */
    public static int failure(Situation now) {
        return Math.max(
                0,
                Math.min(
                        100,
                        now.sheet().equipment().stream()
                                        .mapToInt(item -> item.armor().spellFailure())
                                        .sum()
                                + now.bonus(Stat.SPELL_FAILURE_PERCENT).total()));
    }

    /** In its best class; 0 for a creature that casts no spells. */
    public static int casterLevel(CreatureSheet sheet) {
        return Lists.highest(casters(sheet), 0, Spellcasting::casterLevel);
    }

    public static int casterLevel(ClassLevels classLevels) {
        return classLevels.in().casting().halfLevel() ? classLevels.level() / 2 : classLevels.level();
    }

    /** The classes that it could cast a spell with, best first. A spell on none of their lists was overruled in, and any will do. */
    public static List<ClassLevels> sources(CreatureSheet sheet, Spell spell) {
        List<ClassLevels> listed = casters(sheet).stream()
                .filter(classLevels -> classLevels.lists(spell))
                .toList();
        return (listed.isEmpty() ? casters(sheet) : listed)
                .stream()
                        .sorted(Comparator.comparingInt(classLevels -> -casterLevel(classLevels)))
                        .toList();
    }

    /** Spells a day of one level, with those that a high ability adds. */
    public static Sum slots(CreatureSheet sheet, ClassLevels classLevels, int spellLevel) {
        CharacterClass.Casting casting = classLevels.in().casting();
        OptionalInt table = casting.perDay(classLevels.level(), spellLevel);
        int modifier = sheet.lastingModifier(casting.ability());
        if (table.isEmpty() || sheet.score(casting.ability()).total() < 10 + spellLevel) {
            return Sum.NOTHING;
        }
        return Sum.of(Text.concat(classLevels.in().shownName(), " ", classLevels.level()), table.getAsInt())
                .plus(
                        Text.label(casting.ability()),
                        spellLevel > 0 && modifier >= spellLevel ? (modifier - spellLevel) / 4 + 1 : 0)
                .plus(
                        sheet.ruleBook().find(Stat.SPELL_SLOTS).isEmpty()
                                ? Sum.NOTHING
                                : sheet.atRest()
                                        .doing(Situation.Deed.NONE
                                                .withSpellLevel(spellLevel)
                                                .withCount(table.getAsInt()))
                                        .plus(Circumstance.ARCANE, casting.arcane())
                                        .bonus(Stat.SPELL_SLOTS))
                .atLeast(0);
    }

    /** A spell's level for one class of this creature, whose feats may change it. */
    public static int level(CreatureSheet sheet, Ref<Spell> ref, Spell spell, ClassLevels classLevels) {
        return Math.max(
                0,
                classLevels.levelOf(spell)
                        + sheet.atRest()
                                .doing(Situation.Deed.of(ref, spell, CastingChoices.PLAIN))
                                .plus(Circumstance.CASTING, true)
                                .bonus(Stat.SPELL_LEVEL)
                                .total());
    }

    public static Sum points(CreatureSheet sheet, ClassLevels classLevels) {
        CharacterClass.Casting casting = classLevels.in().casting();
        return casting.points().isEmpty()
                ? Sum.NOTHING
                : Sum.of(
                                Text.concat(classLevels.in().shownName(), " ", classLevels.level()),
                                casting.points()
                                        .get(Math.min(
                                                        classLevels.level(),
                                                        casting.points().size())
                                                - 1))
                        .plus(
                                Text.label(casting.ability()),
                                Math.max(0, sheet.lastingModifier(casting.ability())) * classLevels.level() / 2)
                        .plus(sheet.atRest().bonus(Stat.POWER_POINTS));
    }

    /** The spell in each slot of a level: those that were asked for, then those known in turn. A level with no spell known holds the next best. */
    public static List<Ref<Spell>> prepared(CreatureSheet sheet, ClassLevels classLevels, int slotLevel) {
        return sheet.preparations().computeIfAbsent(List.of(classLevels.ref(), slotLevel), unused -> {
            Creature creature = sheet.creature();
            ToIntFunction<Ref<Spell>> levelOf = ref -> sheet.module()
                    .find(Kind.SPELL, ref)
                    .filter(spell -> sources(sheet, spell).contains(classLevels))
                    .map(spell -> level(sheet, ref, spell, classLevels))
                    .filter(level -> level <= slotLevel)
                    .orElse(-1);
            int best = creature.spells().stream().mapToInt(levelOf).max().orElse(-1);
            List<Ref<Spell>> known = creature.spells().stream()
                    .filter(ref -> best >= 0 && levelOf.applyAsInt(ref) == best)
                    .toList();
            return known.isEmpty()
                    ? List.of()
                    : Stream.concat(
                                    creature.prepared().stream().filter(known::contains),
                                    IntStream.iterate(0, i -> i + 1).mapToObj(i -> known.get(i % known.size())))
                            .limit(openSlots(sheet, classLevels, slotLevel))
                            .toList();
        });
    }

    public static Sum saveDifficulty(Situation now, ClassLevels classLevels, int spellLevel) {
        return saveDifficulty(now, classLevels.in().casting().ability(), spellLevel);
    }

    public static Sum saveDifficulty(Situation now, Ability ability, int spellLevel) {
        return Sum.of(SumTerm.BASE, 10)
                .plus(SumTerm.SPELL_LEVEL, spellLevel)
                .plus(DerivedStats.ability(now, ability))
                .plus(now.bonus(Stat.SAVE_DIFFICULTY));
    }
}
