package delvekit.editor.importing;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Spellcasting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads spell-like abilities, spells and summonings. Each method says whether it could. */
final class CastingReader {
    private static final String RATE = "(At will|Always active|Constant|[0-9]{1,2}/(?:day|hour|week|month|year))";

    private final AbilityMaker maker;
    private final AbilityText text;
    private final CreatureDraft draft;

    CastingReader(AbilityMaker maker) {
        this.maker = maker;
        text = maker.text;
        draft = maker.draft;
    }

    /** "Hold monster, mass" and "mass hold monster" are one spell. */
    private static String key(String name) {
        return Stream.of(BlockWording.plain(name.replaceAll("['’]", ""))
                        .replace("colour", "color")
                        .split(" ", -1))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    static Optional<Ref<Spell>> spell(GameModule module, String name) {
        Map<?, ?> known = module.derive(
                CastingReader.class,
                Map.class,
                () -> module.entries(Kind.SPELL).stream()
                        .collect(Collectors.toMap(entry -> key(entry.name()), Entry::id, (first, second) -> first)));
        return Optional.ofNullable(known.get(key(name))).map(id -> Ref.to(id.toString()));
    }

    private void skipUnknown(List<String> unknown) {
        if (!unknown.isEmpty()) {
            draft.skip("Spells that the module lacks", String.join(", ", unknown));
        }
    }

    private static String bare(String item) {
        return item.replaceAll("\\s*\\([^)]*\\)|^(and|or) |\\.$", "").strip();
    }

    boolean spellLike() {
        String usual =
                text.group("(?<![(,] ?)\\bcaster level (?:is )?([0-9]{1,2})").orElse("level");
        List<String> rules = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        for (MatchResult list : BlockWording.all(
                RATE + "(?: each)? ?- ?(.*?)(?=[;,.]? *" + RATE + "(?: each)? ?-|\\. +(?-i:\\p{Lu})|\\.?$)",
                text.text)) {
            text.take(Pattern.quote(list.group(1)));
            String uses = list.group(1).matches("[0-9].*") ? list.group(1).replaceFirst("/.*", "") : "0";
            for (String item : BlockWording.items(list.group(2))) {
                String level = BlockWording.find("caster level ([0-9]{1,2})", item)
                        .map(match -> match.group(1))
                        .orElse(usual);
                spell(draft.module, bare(item))
                        .ifPresentOrElse(ref -> rules.add(granted(ref, uses, level)), () -> unknown.add(bare(item)));
            }
        }
        skipUnknown(unknown);
        if (!rules.isEmpty()) {
            maker.rule(String.join(", ", rules));
        }
        return !rules.isEmpty() || !unknown.isEmpty();
    }

    private static String granted(Ref<Spell> spell, String uses, String level) {
        return "{'type': 'grants-spell', 'spell': '%s', 'uses': '%s', 'casterLevel': '%s'}"
                .formatted(spell, uses, level);
    }

    /** An ability that is named for a spell, and says that it works as one. */
    boolean namedSpell() {
        Optional<Ref<Spell>> named = spell(draft.module, text.name)
                .filter(unused -> text.whole.contains("(Sp)")
                        || text.mentions("\\b(as|like) the spell|as (though|if) (by|casting)"));
        named.ifPresent(ref -> maker.rule(granted(
                ref,
                text.group("(" + AbilityText.COUNT + ")(?: times)?(?: per | a |/)day")
                        .map(word -> "" + AbilityText.count(word))
                        .orElse("0"),
                text.group("caster level ([0-9]{1,2})").orElse("level"))));
        return named.isPresent();
    }

    boolean caster() {
        return text.take("\\bas (?:an? )?([0-9]{1,2})(?:st|nd|rd|th)[- ]level (\\p{L}+?)s?\\b")
                .flatMap(match -> BlockWording.named(draft.module, Kind.CLASS, match.group(2))
                        .map(in -> {
                            maker.rule("{'type': 'adds-casting', 'classes': ['%s'], 'levels': '%s', 'innate': true}"
                                    .formatted(in, match.group(1)));
                            return in;
                        }))
                .isPresent();
    }

    /** A list of spells by level, in which "(2)" is a spell that is prepared twice. */
    boolean spellList() {
        if (Spellcasting.casters(draft.sheet()).isEmpty()) {
            return false;
        }
        text.takeAll();
        List<String> unknown = new ArrayList<>();
        for (String item : BlockWording.items(
                text.text.replaceAll("\\b[0-9](?:st|nd|rd|th)? ?-", ",").replaceFirst("\\. .*", ""))) {
            int times = BlockWording.find("\\(([0-9])\\)", item)
                    .map(match -> BlockWording.number(match.group(1)))
                    .orElse(1);
            spell(draft.module, bare(item))
                    .ifPresentOrElse(
                            ref -> {
                                if (!draft.creature().spells().contains(ref)) {
                                    draft.add(Creature::spells, Creature::withSpells, ref);
                                }
                                if (text.isCalled(".*prepared.*")) {
                                    draft.set(
                                            Creature::withPrepared,
                                            Lists.both(draft.creature().prepared(), Collections.nCopies(times, ref)));
                                }
                            },
                            () -> unknown.add(bare(item)));
        }
        skipUnknown(unknown);
        return true;
    }

    private Optional<Ref<Creature>> creature(String plural) {
        return Stream.of(plural, plural.replaceFirst("s$", ""), plural.replaceFirst("es$", ""))
                .flatMap(name -> BlockWording.named(draft.module, Kind.CREATURE, name).stream())
                .findFirst();
    }

    /** Each kind that the module has is an option, with the chance that follows it in the sentence. */
    boolean summoning() {
        String sentence = text.group("\\bsummon (.*)").orElse("");
        List<String> options = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        for (MatchResult match : BlockWording.all(
                "(" + AbilityText.AMOUNT + "|another|one|\\ban?) ([\\p{L}' -]+?)(?=,| or | with |\\.|$)", sentence)) {
            String chance = BlockWording.find("([0-9]{1,3})% chance", sentence.substring(match.end()))
                    .map(found -> found.group(1))
                    .orElse("100");
            creature(match.group(2))
                    .ifPresentOrElse(
                            ref -> options.add(
                                    "{'name': '%s', 'effects': [{'type': 'chance', 'chance': %s, 'effects': [{'type': 'summon', 'creature': '%s', 'count': '%s', 'rounds': '600'}]}]}"
                                            .formatted(
                                                    Words.capital(ref.id().replace('-', ' ')),
                                                    chance,
                                                    ref,
                                                    match.group(1).matches("[0-9].*") ? match.group(1) : "1")),
                            () -> unknown.add(match.group(2)));
        }
        if (options.isEmpty()) {
            return false;
        }
        if (!unknown.isEmpty()) {
            draft.skip("Creatures that the module lacks", String.join(", ", unknown));
        }
        maker.grant(maker.action(
                "'range': '30', 'aim': {'type': 'point'}, 'uses': '%d', 'provokes': 'everyone', 'effects': [{'type': 'choice', 'options': %s}]"
                        .formatted(
                                text.group("(" + AbilityText.COUNT + ")(?: times)?(?: per | a |/)(?:day|night)")
                                        .map(AbilityText::count)
                                        .orElse(1),
                                options),
                "summon",
                "summoning",
                new Rgb(0xb04060)));
        return true;
    }
}
