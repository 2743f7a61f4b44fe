package delvekit.editor.importing;

import delvekit.model.content.Ability;
import delvekit.model.content.DamageType;
import delvekit.model.content.Save;
import delvekit.model.core.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads what befalls a victim, such as "1d6 Str" or "be stunned for 1d4 rounds", as effects in the form of a module's files. */
final class HarmWording {
    private static final String ABILITY =
            "(Str(?:ength)?|Dex(?:terity)?|Con(?:stitution)?|Int(?:elligence)?|Wis(?:dom)?|Cha(?:risma)?)\\b";
    private static final Map<String, Integer> ROUNDS =
            Map.of("round", 1, "minute", 10, "hour", 600, "day", 14_400, "week", 100_800);

    /** Each condition, by the words that tell of it. */
    private static final List<Map.Entry<String, String>> CONDITIONS = List.of(
            Map.entry("paralyzed", "paralyz\\w+|paralysis"),
            Map.entry("petrified", "petrif\\w+|turn\\w* (?:permanently )?(?:in)?to stone"),
            Map.entry("stunned", "stunned"),
            Map.entry("nauseated", "nauseated"),
            Map.entry("sickened", "sickened"),
            Map.entry("blinded", "blinded|blindness"),
            Map.entry("deafened", "deafened"),
            Map.entry("panicked", "panicked|flee in terror|by a fear spell"),
            Map.entry("frightened", "frightened"),
            Map.entry("shaken", "shaken"),
            Map.entry("cowering", "cower\\w*"),
            Map.entry("dazed", "dazed"),
            Map.entry("confused", "confused"),
            Map.entry("asleep", "(?:fall|falls) asleep|\\bsleep\\b(?! spell)|unconscious\\w*"),
            Map.entry("fascinated", "fascinated|captivated|by a hypnotism spell"),
            Map.entry("fatigued", "fatigued"),
            Map.entry("exhausted", "exhausted"),
            Map.entry("slowed", "slowed|by a slow spell"),
            Map.entry("entangled", "entangled"),
            Map.entry("prone", "knocked (?:prone|down)|fall prone"),
            Map.entry("burning", "catch(?:es)? (?:on )?fire"));

    private static final List<Map.Entry<String, String>> PENALISED = List.of(
            Map.entry("attack", "\\battack"),
            Map.entry("damage", "\\bdamage"),
            Map.entry("all-saves", "\\bsav(es|ing)"),
            Map.entry("all-skills", "\\bchecks"),
            Map.entry("armor-class", "\\bAC\\b|Armor Class"));

    private static final List<String> ENDLESS = List.of("petrified", "prone", "fatigued", "exhausted");

    private HarmWording() {}

    /** A duration that the clause lacks is looked for in the whole ability. */
    static List<String> effects(String clause, AbilityMaker maker) {
        AbilityText context = maker.text;
        List<String> effects = new ArrayList<>(abilityDamage(clause));
        effects.addAll(damage(clause, usualType(context)));
        for (Map.Entry<String, String> condition : CONDITIONS) {
            BlockWording.find("\\b(?:" + condition.getValue() + ")(.*)", clause).ifPresent(match -> {
                boolean endless = ENDLESS.contains(condition.getKey())
                        || BlockWording.find("permanent", clause).isPresent();
                Optional<String> rounds = duration(match.group(1))
                        .or(() -> endless
                                ? Optional.empty()
                                : context.sentence(
                                                "^(?!.*(again|immun)).*(?:for|lasts?) " + AbilityText.AMOUNT + " \\w")
                                        .flatMap(HarmWording::duration));
                if (rounds.isEmpty() && !endless) {
                    maker.draft.skip("Assumed", "that " + context.name + " lasts a minute");
                }
                rounds = endless ? rounds : rounds.or(() -> Optional.of("10"));
                effects.add(inflict(condition.getKey(), rounds));
            });
        }
        if (BlockWording.find("\\bor (?:instantly )?die\\b|damage death|be (?:slain|killed)\\b|^death\\b", clause)
                .isPresent()) {
            effects.add("{'type': 'fate'}");
        }
        penalty(clause, maker).ifPresent(effects::add);
        if (BlockWording.find("contract lycanthropy", clause).isPresent()) {
            effects.add(inflict("lycanthropy", Optional.empty()));
        }
        return effects;
    }

    /** Such as "a -2 penalty on attack and damage rolls for 1d6 minutes". It becomes a condition of the creature's own. */
    private static Optional<String> penalty(String clause, AbilityMaker maker) {
        return BlockWording.find("(-[0-9]{1,2}) (?:\\w+ )?penalty (?:on|to) (.*)", clause)
                .flatMap(match -> {
                    List<String> rules = PENALISED.stream()
                            .filter(stat -> BlockWording.find(stat.getValue(), match.group(2))
                                    .isPresent())
                            .map(stat -> "{'type': 'modifier', 'stat': '%s', 'amount': '%s'}"
                                    .formatted(stat.getKey(), match.group(1)))
                            .toList();
                    return Optional.of(rules)
                            .filter(found -> !found.isEmpty())
                            .map(found -> inflict(
                                    maker.state("Hindered by " + maker.text.name, "sickened", found),
                                    duration(match.group(2)).or(() -> Optional.of("1"))));
                });
    }

    static String inflict(String condition, Optional<String> rounds) {
        return "{'type': 'inflict', 'condition': '%s', %s}"
                .formatted(
                        condition,
                        rounds.map(formula -> "'rounds': '" + formula + "'").orElse("'lasting': true"));
    }

    static List<String> abilityDamage(String clause) {
        return BlockWording.all(
                        "(?<!DC |[0-9])(" + AbilityText.AMOUNT + ") (?:points? of )?(permanent |temporary )?" + ABILITY
                                + "(?! check)( drain)?",
                        clause)
                .stream()
                .map(match -> "{'type': 'ability-damage', 'ability': '%s', 'amount': '%s', 'drain': %s}"
                        .formatted(
                                Stream.of(Ability.values())
                                        .filter(each -> match.group(3).regionMatches(true, 0, each.shortName(), 0, 3))
                                        .map(Words::id)
                                        .findFirst()
                                        .orElseThrow(),
                                match.group(1),
                                match.group(4) != null || "permanent ".equalsIgnoreCase(match.group(2))))
                .toList();
    }

    /** For damage of no named type: that in the ability's name, or else bludgeoning, which nothing resists. */
    static DamageType usualType(AbilityText text) {
        return type(text.name).orElse(DamageType.BLUDGEONING);
    }

    static List<String> damage(String clause, DamageType usual) {
        return BlockWording.all(
                        "(" + AbilityText.AMOUNT + ") (?:points? of )?([a-z]+ (?:energy )?)?damage|\\bdamage ("
                                + AbilityText.DICE + ")(?! ?" + ABILITY + ")( [a-z]+)?",
                        clause)
                .stream()
                .filter(match ->
                        match.group(2) == null || !match.group(2).strip().matches("(?i)" + ABILITY))
                .map(match -> "{'type': 'damage', 'amount': '%s', 'damageType': '%s'}"
                        .formatted(
                                Objects.requireNonNullElse(match.group(1), match.group(3)),
                                Words.id(type(Objects.requireNonNullElse(match.group(2), "")
                                                + Objects.requireNonNullElse(match.group(5), ""))
                                        .orElse(usual))))
                .toList();
    }

    static Optional<DamageType> type(String words) {
        return BlockWording.mentioned(DamageType.class, words.replaceAll("(?i)lightning|electrical", "electricity"))
                .stream()
                .filter(type -> type != DamageType.WEAPON)
                .findFirst();
    }

    /** In rounds, as a formula. */
    static Optional<String> duration(String clause) {
        return BlockWording.find(
                        "(" + AbilityText.AMOUNT + "|" + AbilityText.COUNT + ") (round|minute|hour|day|week)s?\\b",
                        clause)
                .map(match -> {
                    String amount = match.group(1).matches("\\p{L}+")
                            ? Integer.toString(AbilityText.count(match.group(1)))
                            : match.group(1);
                    int unit = ROUNDS.getOrDefault(match.group(2).toLowerCase(Locale.ROOT), 1);
                    return unit == 1 ? amount : "(" + amount + ") * " + unit;
                });
    }

    /** @param against a keyword's id, or empty */
    static String saving(Save save, String difficulty, String against, boolean half, List<String> effects) {
        return "{'type': 'saving-throw', 'save': '%s', 'difficulty': '%s', 'against': '%s', 'half': %s, 'effects': %s}"
                .formatted(Words.id(save), difficulty, against, half, effects);
    }
}
