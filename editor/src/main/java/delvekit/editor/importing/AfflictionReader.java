package delvekit.editor.importing;

import delvekit.model.content.Ability;
import delvekit.model.content.Moment;
import delvekit.model.content.Save;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what a hit leaves behind: poison, disease, drain, paralysis and the like. Each method says whether it could. */
final class AfflictionReader {
    private static final String LIVING = "{'type': 'other', 'test': {'type': 'passes', 'test': 'living'}}";
    private static final String WOUNDED = "{'type': 'not', 'test': {'type': 'while', 'circumstance': 'turned-aside'}}";
    private static final int DAY = 14_400;

    private final AbilityMaker maker;
    private final AbilityText text;

    AfflictionReader(AbilityMaker maker) {
        this.maker = maker;
        text = maker.text;
    }

    /** A first save at once, and a second after a minute whatever came of the first. */
    static List<String> poisoning(AbilityMaker maker) {
        AbilityText text = maker.text;
        Optional<MatchResult> both = text.take("initial and secondary damage (.*)");
        Optional<MatchResult> each = both.isPresent()
                ? Optional.empty()
                : text.take("initial damage (.*?)[,;] (?:and )?secondary damage (.*)");
        List<String> first = both.or(() -> each)
                .map(match -> HarmWording.effects(match.group(1), maker))
                .orElseGet(() -> text.group("\\bor (.*)")
                        .map(clause -> HarmWording.effects(clause, maker))
                        .orElse(List.of()));
        List<String> second = both.isPresent()
                ? first
                : each.map(match -> HarmWording.effects(match.group(2), maker)).orElse(List.of());
        if ((first.isEmpty()
                        && !each.filter(match -> match.group(1).matches("(?i)none|0"))
                                .isPresent())
                || (second.isEmpty()
                        && each.filter(match -> !match.group(2).matches("(?i)(none|0)\\b.*"))
                                .isPresent())) {
            return List.of();
        }
        String difficulty = text.difficulty(maker.draft, Ability.CONSTITUTION);
        List<String> effects = new ArrayList<>();
        if (!first.isEmpty()) {
            effects.add(HarmWording.saving(Save.FORTITUDE, difficulty, "poison", false, first));
        }
        if (!second.isEmpty()) {
            effects.add(
                    "{'type': 'inflict', 'condition': 'poisoned', 'rounds': 10, 'difficulty': '%s', 'afterwards': [%s]}"
                            .formatted(difficulty, HarmWording.saving(Save.FORTITUDE, "0", "poison", false, second)));
        }
        return effects;
    }

    boolean poison() {
        return give(text.mentions("^contact") ? "" : WOUNDED, poisoning(maker));
    }

    /** It strikes when it has incubated, and then each day until two saves in a row have been made. */
    boolean disease() {
        Optional<String> wait = text.group("incubation(?: period)? (.*)").flatMap(HarmWording::duration);
        List<String> harm = text.group("incubation.*?damage (.*)")
                .map(HarmWording::abilityDamage)
                .orElse(List.of());
        if (wait.isEmpty() || harm.isEmpty()) {
            return false;
        }
        String name = BlockWording.title(
                BlockWording.find("^(?:supernatural disease ?- ?)?(\\p{L}[\\p{L}' ]{2,30}?) ?[-,]", text.text)
                        .map(match -> match.group(1))
                        .filter(word -> !word.matches("(?i)(an?|the|any) .*"))
                        .filter(word -> !word.matches("(?i)(supernatural )?disease"))
                        .orElse(text.name)
                        .toLowerCase(Locale.ROOT));
        String strike = String.join(", ", harm) + ", " + HarmWording.inflict("%s", Optional.of("" + DAY));
        String daily =
                "'triggers': [{'effects': [{'type': 'saving-throw', 'save': 'fortitude', 'against': 'disease', 'effects': [%s], 'otherwise': [%s]}]}]";
        String sick = maker.condition(name, "fevered", own -> own, "");
        String mending = maker.condition(
                name + ", on the mend", "on-the-mend", own -> own, daily.formatted(strike.formatted(sick), ""));
        maker.retrigger(
                sick, daily.formatted(strike.formatted(sick), HarmWording.inflict(mending, Optional.of("" + DAY))));
        String caught = maker.condition(
                name + ", incubating",
                "diseased",
                own -> own,
                "'triggers': [{'effects': [" + strike.formatted(sick) + "]}]");
        String difficulty = text.difficulty(maker.draft, Ability.CONSTITUTION);
        String free = "{'type': 'other', 'test': {'type': 'not', 'test': {'type': 'any', 'tests': %s}}}"
                .formatted(Stream.of(caught, sick, mending)
                        .map("{'type': 'has-condition', 'condition': '%s'}"::formatted)
                        .toList());
        return give(
                free,
                List.of(HarmWording.saving(
                        Save.FORTITUDE,
                        difficulty,
                        "disease",
                        false,
                        List.of("{'type': 'inflict', 'condition': '%s', 'rounds': '%s', 'difficulty': '%s'}"
                                .formatted(caught, wait.get(), difficulty)))));
    }

    boolean energyDrain() {
        Optional<Integer> levels =
                text.group("(" + AbilityText.COUNT + ") negative levels?").map(AbilityText::count);
        if (levels.isEmpty() || !text.mentions("\\bhit\\b|struck|touch")) {
            return false;
        }
        String drain =
                "{'type': 'inflict', 'condition': 'drained', 'rounds': %d, 'difficulty': '%s', 'afterwards': [%s]}"
                        .formatted(
                                DAY,
                                text.difficulty(maker.draft, Ability.CHARISMA),
                                HarmWording.saving(
                                        Save.FORTITUDE,
                                        "0",
                                        "",
                                        false,
                                        List.of(HarmWording.inflict("drained", Optional.empty()))));
        text.take("temporary hit points");
        return give(
                LIVING
                        + ", {'type': 'other', 'test': {'type': 'not', 'test': {'type': 'has-condition', 'condition': 'death-warded'}}}",
                List.of("{'type': 'repeat', 'times': %d, 'effects': [%s, %s]}"
                        .formatted(levels.get(), drain, feeding())));
    }

    private static String feeding() {
        return "{'type': 'on-self', 'effects': [" + HarmWording.inflict("life-fed", Optional.of("600")) + "]}";
    }

    /** A wound that goes on bleeding until it is healed. */
    boolean bleeding() {
        Optional<String> loss = text.group("los(?:es|ing) ([0-9]{1,2}) (?:additional )?hit points? (?:each|per) round");
        text.take("Heal check");
        return loss.isPresent()
                && give(
                        WOUNDED + ", " + LIVING,
                        List.of(HarmWording.inflict(
                                maker.condition(
                                        "Bleeding from " + text.name,
                                        "sickened",
                                        own -> own.withRules(List.of())
                                                .withKeywords(List.of())
                                                .withEndsOn(List.of(Moment.BEING_HEALED, Moment.END_OF_FIGHT)),
                                        "'triggers': [{'on': ['turn-start'], 'effects': [{'type': 'damage', 'amount': '"
                                                + loss.get() + "', 'damageType': 'slashing'}]}]"),
                                Optional.empty())));
    }

    /** Any other harm that comes with a hit, with or without a save. */
    boolean other() {
        Optional<Save> save = text.save();
        List<String> harm = (save.isPresent()
                        ? text.group("(?:save|negates)\\b.*?\\b(?:or|to avoid being) (.*)")
                                .map(clause -> "or " + clause)
                        : text.sentence("\\b(deals?|takes?|causes?|drains?)\\b.*[0-9]")
                                .map(sentence ->
                                        sentence.replaceFirst("(?i)\\bdrains (\\S+ points? of \\w+)", "$1 drain")))
                .map(clause -> HarmWording.effects(clause, maker))
                .orElse(List.of());
        // An attack whose own damage is to an ability has that already.
        if (save.isEmpty()
                && !harm.isEmpty()
                && harm.equals(HarmWording.abilityDamage(text.text))
                && maker.attacks().stream()
                        .anyMatch(attack -> attack.weapon().damage().isZero()
                                && !attack.rules().isEmpty())) {
            if (text.mentions("drain")) {
                maker.drain();
            }
            text.take("gains 5 temporary hit points").ifPresent(unused -> maker.onHit("", List.of(feeding())));
            return true;
        }
        if (harm.isEmpty()) {
            return borrowed();
        }
        List<String> effects = new ArrayList<>(harm);
        text.take("gains 5 temporary hit points").ifPresent(unused -> effects.add(feeding()));
        String against = harm.toString().contains("paralyzed") ? "paralysis" : "";
        String when = Stream.of(
                        text.mentions("living") ? LIVING : "",
                        text.take("elves (have immunity|are immune)").isPresent()
                                ? "{'type': 'not', 'test': {'type': 'other', 'test': {'type': 'is-race', 'race': 'elf'}}}"
                                : "")
                .filter(test -> !test.isEmpty())
                .collect(Collectors.joining(", "));
        return give(
                when,
                save.map(kind -> List.of(HarmWording.saving(
                                kind,
                                text.difficulty(maker.draft, Ability.CONSTITUTION),
                                against,
                                text.mentions("\\bhalf\\b"),
                                effects)))
                        .orElse(effects));
    }

    /** A hit that works as a spell does. The spell has its own save. */
    private boolean borrowed() {
        Optional<Ref<Spell>> spell = text.sentence("as (though|if)")
                .flatMap(sentence ->
                        SpellWording.in(maker.draft.module, sentence).stream().findFirst());
        return give(
                "",
                spell
                        .map(ref -> "{'type': 'cast', 'spell': '%s', 'level': '%s', 'difficulty': '%s'}"
                                .formatted(
                                        ref,
                                        text.group("caster level ([0-9]{1,2})").orElse("level"),
                                        text.difficulty(maker.draft, Ability.CHARISMA)))
                        .stream()
                        .toList());
    }

    private boolean give(String when, List<String> effects) {
        if (!effects.isEmpty()) {
            maker.onHit(when, effects);
        }
        return !effects.isEmpty();
    }
}
