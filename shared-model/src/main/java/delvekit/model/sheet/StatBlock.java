package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.DamageType;
import delvekit.model.content.EntryNames;
import delvekit.model.content.Flag;
import delvekit.model.content.Keyword;
import delvekit.model.content.Save;
import delvekit.model.content.Stat;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.CreatureTemplate;
import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.creature.Race;
import delvekit.model.content.rule.DamageImmunityRule;
import delvekit.model.content.rule.DamageReductionRule;
import delvekit.model.content.rule.ExtraDamageRule;
import delvekit.model.content.rule.KeywordImmunityRule;
import delvekit.model.content.rule.RegenerationRule;
import delvekit.model.content.rule.ResistanceRule;
import delvekit.model.content.rule.SkillBonusRule;
import delvekit.model.content.rule.VulnerabilityRule;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.text.SheetLabel;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A creature's derived numbers, as the editor and the command line show them. */
public final class StatBlock {
    /** @param key names it in the command line's JSON, and among the editor's nodes */
    public record Row(String key, Text label, Text value, Sum sum) {
        static Row of(String key, Text label, Sum sum) {
            return new Row(key, label, Text.of(Integer.toString(sum.total())), sum);
        }

        static Row signed(String key, Text label, Sum sum) {
            return new Row(key, label, Text.of(Words.signed(sum.total())), sum);
        }
    }

    public record Section(Text title, List<Row> rows) {}

    private StatBlock() {}

    /** One of the ten numbers that belong to the creature rather than to an attack, with any adjustment. */
    public static Sum figure(CreatureSheet sheet, PublishedStat figure) {
        Situation now = sheet.atRest();
        return switch (figure) {
            case HIT_POINTS -> sheet.hitPoints();
            case INITIATIVE -> DerivedStats.initiative(now);
            case ARMOR_CLASS -> DerivedStats.armorClass(now, false, false);
            case TOUCH -> DerivedStats.armorClass(now, true, false);
            case FLAT_FOOTED ->
                now.flagged(Flag.UNCANNY_DODGE)
                        ? DerivedStats.armorClass(now, false, false)
                                .plus(
                                        SumTerm.ADJUSTMENT,
                                        sheet.adjustment(figure).total()
                                                - sheet.adjustment(PublishedStat.ARMOR_CLASS)
                                                        .total())
                        : DerivedStats.armorClass(now, false, true);
            case BASE_ATTACK -> sheet.baseAttack();
            case GRAPPLE -> DerivedStats.grapple(now);
            case FORTITUDE, REFLEX, WILL -> DerivedStats.save(now, Save.valueOf(figure.name()));
            default -> throw new IllegalArgumentException(figure + " belongs to an attack");
        };
    }

    public static List<Row> abilities(CreatureSheet sheet) {
        return Arrays.stream(Ability.values())
                .map(ability -> new Row(
                        Words.id(ability),
                        Text.of(ability.shortName()).capitalised(),
                        Text.of(
                                sheet.lacks(ability)
                                        ? "—"
                                        : Integer.toString(sheet.score(ability).total())),
                        sheet.score(ability)))
                .toList();
    }

    public static List<Section> sections(CreatureSheet sheet) {
        Situation now = sheet.atRest();
        List<Row> main = new ArrayList<>();
        for (PublishedStat figure : PublishedStat.OF_THE_CREATURE) {
            boolean plain = Set.of(
                            PublishedStat.HIT_POINTS,
                            PublishedStat.ARMOR_CLASS,
                            PublishedStat.TOUCH,
                            PublishedStat.FLAT_FOOTED)
                    .contains(figure);
            Text label = figure == PublishedStat.FLAT_FOOTED ? SheetLabel.FLAT_FOOTED : Text.label(figure);
            main.add(
                    plain
                            ? Row.of(figure.key(), label, figure(sheet, figure))
                            : Row.signed(figure.key(), label, figure(sheet, figure)));
        }
        main.add(Row.of("speed", SheetLabel.SPEED, DerivedStats.speed(now)));
        Stream.of(
                        Row.of("fly", SheetLabel.FLYING, DerivedStats.flySpeed(now)),
                        Row.of("swim", SheetLabel.SWIMMING, DerivedStats.swimSpeed(now)))
                .filter(row -> row.sum().total() > 0)
                .forEach(main::add);
        List<Row> skills = sheet.module().all(Kind.SKILL).entrySet().stream()
                .filter(each -> sheet.ranks(each.getKey()) > 0
                        || now.holding(SkillBonusRule.class).stream()
                                .anyMatch(grant -> grant.rule().skill().equals(each.getKey())))
                .map(each -> Row.signed(
                        "skill-" + each.getKey(), each.getValue().shownName(), DerivedStats.skill(now, each.getKey())))
                .toList();
        return Stream.of(
                        new Section(Text.NONE, main),
                        new Section(SheetLabel.ATTACKS, attacks(sheet)),
                        new Section(SheetLabel.SPELLS_A_DAY, slots(sheet)),
                        new Section(SheetLabel.SKILLS, skills))
                .filter(section -> !section.rows().isEmpty())
                .toList();
    }

    private static List<Row> attacks(CreatureSheet sheet) {
        List<Row> rows = new ArrayList<>();
        for (AttackProfile with : sheet.attacks()) {
            AttackBonuses.Swing swing = AttackBonuses.Swing.single(with, Set.of());
            Situation now = swing.in(sheet.atRest());
            String key = Integer.toString(rows.size() / 2);
            rows.add(Row.signed(
                    "attack" + key,
                    with.ranged()
                            ? SheetLabel.RANGED.with(Text.concat(
                                    with.count() > 1 ? Text.concat(with.count(), " × ") : Text.NONE, with.name()))
                            : Text.concat(with.count() > 1 ? Text.concat(with.count(), " × ") : Text.NONE, with.name()),
                    AttackBonuses.attack(now, swing)));
            rows.add(new Row(
                    "damage" + key,
                    Text.concat("    ", SheetLabel.DAMAGE),
                    damage(now, with),
                    AttackBonuses.damage(now, with)));
        }
        return rows;
    }

    private static List<Row> slots(CreatureSheet sheet) {
        List<Row> rows = new ArrayList<>();
        for (ClassLevels classLevels : Spellcasting.casters(sheet)) {
            boolean points = classLevels.in().casting().style() == CharacterClass.Style.POWER_POINTS;
            if (points) {
                rows.add(Row.of(
                        "points-" + classLevels.ref(),
                        SheetLabel.POWER_POINTS.with(classLevels.in().shownName()),
                        Spellcasting.points(sheet, classLevels)));
            }
            for (int level = 0; !points && level <= Spellcasting.HIGHEST_LEVEL; level++) {
                Sum slots = Spellcasting.slots(sheet, classLevels, level);
                if (slots.total() > 0) {
                    rows.add(Row.of(
                            "slots-" + classLevels.ref() + level, difficulties(sheet, classLevels, level), slots));
                }
            }
        }
        return rows;
    }

    /** The usual one, and that of each school which it is better at. */
    private static Text difficulties(CreatureSheet sheet, ClassLevels classLevels, int level) {
        Situation casting = sheet.atRest().plus(Circumstance.CASTING, true);
        int usual = Spellcasting.saveDifficulty(casting, classLevels, level).total();
        Text text = SheetLabel.LEVEL_DC.with(classLevels.in().shownName(), level, usual);
        for (Ref<Keyword> school : sheet.ruleBook().find(Stat.SAVE_DIFFICULTY).stream()
                .map(grant -> Ref.<Keyword>to(grant.scope().toLowerCase(Locale.ROOT)))
                .distinct()
                .toList()) {
            int better = Spellcasting.saveDifficulty(
                            casting.doing(Situation.Deed.of(List.of(school))), classLevels, level)
                    .total();
            text = better == usual
                    ? text
                    : SheetLabel.DC_FOR_SCHOOL.with(text, better, sheet.module().shownName(Keyword.class, school));
        }
        return text;
    }

    public static Text damage(Situation now, AttackProfile with) {
        int bonus = AttackBonuses.damage(now, with).total();
        int threat = AttackBonuses.threat(now, with);
        return Text.concat(
                with.weapon()
                        .damage()
                        .withValues(name -> now.variable(name, now.sheet().level()))
                        .orElse(with.weapon().damage())
                        .inWords(),
                bonus == 0 ? "" : Words.signed(bonus),
                threat < 20 ? Text.concat("/", threat, "–20") : Text.NONE,
                with.weapon().multiplier() != 2
                        ? Text.concat("/×", with.weapon().multiplier())
                        : Text.NONE,
                AttackBonuses.extraDamage(now).stream()
                        .map(extra -> extraDice(now, extra))
                        .collect(Text.joining()));
    }

    private static Text extraDice(Situation now, GrantedRule<ExtraDamageRule> extra) {
        Formula amount = extra.rule().amount();
        DamageType type = extra.rule().damageType();
        return Text.concat(
                Text.verbatim(" + "
                        + amount.withValues(name -> now.variable(name, extra.level()))
                                .orElse(amount)
                                .inWords()),
                type == DamageType.WEAPON ? Text.NONE : Text.concat(" ", Text.plain(type)));
    }

    /** Such as {@code Longsword +9/+4 (1d8+3)}, for the first attack in melee and the first at range. */
    public static List<Text> fullAttacks(CreatureSheet sheet) {
        return Stream.of(false, true)
                .flatMap(ranged -> sheet.attacks().stream()
                        .filter(attack -> attack.ranged() == ranged)
                        .limit(1))
                .map(first -> {
                    Map<AttackProfile, List<AttackBonuses.Swing>> groups = new LinkedHashMap<>();
                    AttackBonuses.routine(sheet.atRest(), first)
                            .forEach(swing -> groups.computeIfAbsent(swing.with(), unused -> new ArrayList<>())
                                    .add(swing));
                    return groups.entrySet().stream()
                            .map(group -> Text.concat(
                                    group.getKey().name(),
                                    " ",
                                    group.getValue().stream()
                                            .map(swing ->
                                                    Words.signed(AttackBonuses.attack(swing.in(sheet.atRest()), swing)
                                                            .total()))
                                            .map(Text::of)
                                            .collect(Text.joining("/")),
                                    " (",
                                    damage(group.getValue().get(0).in(sheet.atRest()), group.getKey()),
                                    ")"))
                            .collect(Text.joining(" and "));
                })
                .toList();
    }

    public static Text title(CreatureSheet sheet) {
        GameModule module = sheet.module();
        return Stream.of(
                        Text.label(sheet.size()),
                        module.findAll(Kind.TEMPLATE, sheet.creature().templates()).stream()
                                .map(CreatureTemplate::shownName)
                                .collect(Text.joining(" ")),
                        module.find(Kind.RACE, sheet.creature().race())
                                .map(Race::shownName)
                                .orElse(Text.NONE),
                        sheet.classes().stream()
                                .map(classLevels -> Text.concat(classLevels.in().shownName(), " ", classLevels.level()))
                                .collect(Text.joining(" / ")))
                .filter(part -> !part.isEmpty())
                .collect(Text.joining(" "));
    }

    /** A challenge rating as it is printed: a fraction below 1. */
    public static String rating(double challenge) {
        return challenge > 0 && challenge < 1 ? "1/" + Math.round(1 / challenge) : Words.number(challenge);
    }

    /** Its defences against harm, in words. */
    public static List<Text> defences(CreatureSheet sheet) {
        Situation now = sheet.atRest();
        List<Text> lines = new ArrayList<>();
        EntryNames names = sheet.module();
        sheet.rules(DamageReductionRule.class).stream()
                .filter(grant -> now.value(grant.rule().amount(), grant.level()) != 0)
                .forEach(grant -> lines.add(Text.of(grant.rule()
                        .withAmount(Formula.of(now.value(grant.rule().amount(), grant.level())))
                        .describe(names))));
        sheet.rules(ResistanceRule.class).stream()
                .filter(grant -> now.value(grant.rule().amount(), grant.level()) != 0)
                .filter(grant -> sheet.rules(DamageImmunityRule.class).stream()
                        .noneMatch(immune ->
                                immune.rule().damageType() == grant.rule().damageType()))
                .forEach(grant -> lines.add(Text.of(grant.rule()
                        .withAmount(Formula.of(now.value(grant.rule().amount(), grant.level())))
                        .describe(names))));
        Stream.of(DamageImmunityRule.class, KeywordImmunityRule.class, VulnerabilityRule.class, RegenerationRule.class)
                .forEach(type -> sheet.rules(type)
                        .forEach(grant -> lines.add(Text.of(Figures.ofBearer(now, grant.level())
                                .in(grant.rule())
                                .describe(names)))));
        Stream.of(Stat.SPELL_RESISTANCE, Stat.FAST_HEALING, Stat.CONCEALMENT_PERCENT)
                .filter(stat -> now.best(stat) > 0)
                .forEach(stat -> lines.add(Text.concat(Words.plain(stat), " ", now.best(stat))));
        return lines.stream().distinct().toList();
    }
}
