package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.CharacterClass;
import delvekit.model.content.Creature;
import delvekit.model.content.Defence;
import delvekit.model.content.Flag;
import delvekit.model.content.Names;
import delvekit.model.content.Race;
import delvekit.model.content.Rule;
import delvekit.model.content.Save;
import delvekit.model.content.Stat;
import delvekit.model.content.Template;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A creature's derived numbers, as the editor and the command line show them. */
public final class StatBlock {
    /** @param key names it in the command line's JSON, and among the editor's nodes */
    public record Row(String key, String label, String value, Sum sum) {
        static Row of(String key, String label, Sum sum) {
            return new Row(key, label, Integer.toString(sum.total()), sum);
        }

        static Row signed(String key, String label, Sum sum) {
            return new Row(key, label, Words.signed(sum.total()), sum);
        }
    }

    public record Section(String title, List<Row> rows) {}

    private StatBlock() {}

    /** One of the ten numbers that belong to the creature rather than to an attack, with any adjustment. */
    public static Sum figure(Sheet sheet, Creature.Figure figure) {
        Situation now = sheet.atRest();
        return switch (figure) {
            case HIT_POINTS -> sheet.hitPoints();
            case INITIATIVE -> Numbers.initiative(now);
            case ARMOR_CLASS -> Numbers.armorClass(now, false, false);
            case TOUCH -> Numbers.armorClass(now, true, false);
            case FLAT_FOOTED ->
                now.flagged(Flag.UNCANNY_DODGE)
                        ? Numbers.armorClass(now, false, false)
                                .plus(
                                        "adjustment",
                                        sheet.adjustment(figure).total()
                                                - sheet.adjustment(Creature.Figure.ARMOR_CLASS)
                                                        .total())
                        : Numbers.armorClass(now, false, true);
            case BASE_ATTACK -> sheet.baseAttack();
            case GRAPPLE -> Numbers.grapple(now);
            case FORTITUDE, REFLEX, WILL -> Numbers.save(now, Save.valueOf(figure.name()));
            default -> throw new IllegalArgumentException(figure + " belongs to an attack");
        };
    }

    public static List<Row> abilities(Sheet sheet) {
        return Arrays.stream(Ability.values())
                .map(ability -> new Row(
                        Words.id(ability),
                        Words.capital(ability.shortName()),
                        sheet.lacks(ability)
                                ? "—"
                                : Integer.toString(sheet.score(ability).total()),
                        sheet.score(ability)))
                .toList();
    }

    public static List<Section> sections(Sheet sheet) {
        Situation now = sheet.atRest();
        List<Row> main = new ArrayList<>();
        for (Creature.Figure figure : Creature.Figure.OF_THE_CREATURE) {
            boolean plain = Set.of(
                            Creature.Figure.HIT_POINTS,
                            Creature.Figure.ARMOR_CLASS,
                            Creature.Figure.TOUCH,
                            Creature.Figure.FLAT_FOOTED)
                    .contains(figure);
            String label = figure == Creature.Figure.FLAT_FOOTED ? "Flat-footed" : Words.label(figure);
            main.add(
                    plain
                            ? Row.of(figure.key(), label, figure(sheet, figure))
                            : Row.signed(figure.key(), label, figure(sheet, figure)));
        }
        main.add(Row.of("speed", "Speed", Numbers.speed(now)));
        Stream.of(Row.of("fly", "Flying", Numbers.flySpeed(now)), Row.of("swim", "Swimming", Numbers.swimSpeed(now)))
                .filter(row -> row.sum().total() > 0)
                .forEach(main::add);
        List<Row> skills = sheet.module().all(Kind.SKILL).entrySet().stream()
                .filter(each -> sheet.ranks(each.getKey()) > 0
                        || now.holding(Rule.SkillBonus.class).stream()
                                .anyMatch(grant -> grant.rule().skill().equals(each.getKey())))
                .map(each ->
                        Row.signed("skill-" + each.getKey(), each.getValue().name(), Numbers.skill(now, each.getKey())))
                .toList();
        return Stream.of(
                        new Section("", main),
                        new Section("Attacks", attacks(sheet)),
                        new Section("Spells a day", slots(sheet)),
                        new Section("Skills", skills))
                .filter(section -> !section.rows().isEmpty())
                .toList();
    }

    private static List<Row> attacks(Sheet sheet) {
        List<Row> rows = new ArrayList<>();
        for (Armament with : sheet.attacks()) {
            Offence.Swing swing = Offence.Swing.single(with, Set.of());
            Situation now = swing.in(sheet.atRest());
            String key = Integer.toString(rows.size() / 2);
            rows.add(Row.signed(
                    "attack" + key,
                    (with.count() > 1 ? with.count() + " × " : "") + with.name() + (with.ranged() ? ", ranged" : ""),
                    Offence.attack(now, swing)));
            rows.add(new Row("damage" + key, "    " + "damage", damage(now, with), Offence.damage(now, with)));
        }
        return rows;
    }

    private static List<Row> slots(Sheet sheet) {
        List<Row> rows = new ArrayList<>();
        for (Training training : Magic.casters(sheet)) {
            boolean points = training.in().casting().style() == CharacterClass.Style.POWER_POINTS;
            if (points) {
                rows.add(Row.of(
                        "points-" + training.ref(),
                        training.in().name() + " power points",
                        Magic.points(sheet, training)));
            }
            for (int level = 0; !points && level <= Magic.HIGHEST_LEVEL; level++) {
                Sum slots = Magic.slots(sheet, training, level);
                if (slots.total() > 0) {
                    rows.add(Row.of(
                            "slots-" + training.ref() + level,
                            training.in().name() + " level " + level + ", DC "
                                    + Magic.saveDifficulty(sheet.atRest(), training, level)
                                            .total(),
                            slots));
                }
            }
        }
        return rows;
    }

    private static String damage(Situation now, Armament with) {
        int bonus = Offence.damage(now, with).total();
        int threat = Offence.threat(now, with);
        return with.weapon().damage().inWords()
                + (bonus == 0 ? "" : Words.signed(bonus))
                + (threat < 20 ? "/" + threat + "–20" : "")
                + (with.weapon().multiplier() != 2 ? "/×" + with.weapon().multiplier() : "");
    }

    /** Such as {@code Longsword +9/+4 (1d8+3)}, for the first attack in melee and the first at range. */
    public static List<String> fullAttacks(Sheet sheet) {
        return Stream.of(false, true)
                .flatMap(ranged -> sheet.attacks().stream()
                        .filter(attack -> attack.ranged() == ranged)
                        .limit(1))
                .map(first -> {
                    Map<Armament, List<Offence.Swing>> groups = new LinkedHashMap<>();
                    Offence.routine(sheet.atRest(), first)
                            .forEach(swing -> groups.computeIfAbsent(swing.with(), unused -> new ArrayList<>())
                                    .add(swing));
                    return groups.entrySet().stream()
                            .map(group -> group.getKey().name() + " "
                                    + group.getValue().stream()
                                            .map(swing -> Words.signed(Offence.attack(swing.in(sheet.atRest()), swing)
                                                    .total()))
                                            .collect(Collectors.joining("/"))
                                    + " (" + damage(group.getValue().get(0).in(sheet.atRest()), group.getKey()) + ")")
                            .collect(Collectors.joining(" and "));
                })
                .toList();
    }

    public static String title(Sheet sheet) {
        GameModule module = sheet.module();
        return Stream.of(
                        Words.label(sheet.size()),
                        module.findAll(Kind.TEMPLATE, sheet.creature().templates()).stream()
                                .map(Template::name)
                                .collect(Collectors.joining(" ")),
                        module.find(Kind.RACE, sheet.creature().race())
                                .map(Race::name)
                                .orElse(""),
                        sheet.classes().stream()
                                .map(training -> training.in().name() + " " + training.level())
                                .collect(Collectors.joining(" / ")))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" "));
    }

    /** A challenge rating as it is printed: a fraction below 1. */
    public static String rating(double challenge) {
        return challenge < 1 ? "1/" + Math.round(1 / challenge) : Words.number(challenge);
    }

    /** Its defences against harm, in words. */
    public static List<String> defences(Sheet sheet) {
        Situation now = sheet.atRest();
        List<String> lines = new ArrayList<>();
        Names names = sheet.module();
        sheet.rules(Defence.DamageReduction.class).stream()
                .filter(grant -> now.value(grant.rule().amount(), grant.level()) != 0)
                .forEach(grant -> lines.add(grant.rule()
                        .withAmount(Formula.of(now.value(grant.rule().amount(), grant.level())))
                        .describe(names)));
        sheet.rules(Defence.Resistance.class).stream()
                .filter(grant -> now.value(grant.rule().amount(), grant.level()) != 0)
                .filter(grant -> sheet.rules(Defence.Immunity.class).stream()
                        .noneMatch(immune ->
                                immune.rule().damageType() == grant.rule().damageType()))
                .forEach(grant -> lines.add(grant.rule()
                        .withAmount(Formula.of(now.value(grant.rule().amount(), grant.level())))
                        .describe(names)));
        Stream.of(
                        Defence.Immunity.class,
                        Defence.ImmuneTo.class,
                        Defence.Vulnerability.class,
                        Defence.Regeneration.class)
                .forEach(type -> sheet.rules(type)
                        .forEach(grant -> lines.add(grant.rule().describe(names))));
        Stream.of(Stat.SPELL_RESISTANCE, Stat.FAST_HEALING, Stat.CONCEALMENT_PERCENT)
                .filter(stat -> now.best(stat) > 0)
                .forEach(stat -> lines.add(Words.plain(stat) + " " + now.best(stat)));
        return lines.stream().distinct().toList();
    }
}
