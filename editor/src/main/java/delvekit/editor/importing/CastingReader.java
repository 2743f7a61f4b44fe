package delvekit.editor.importing;

import delvekit.model.content.creature.Creature;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Spellcasting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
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
            String uses = list.group(1).matches("[0-9].*") ? AbilityText.usesADay(list.group(1)) : "0";
            for (String item : BlockWording.items(list.group(2))) {
                String level = BlockWording.find("caster level ([0-9]{1,2})", item)
                        .map(match -> match.group(1))
                        .orElse(usual);
                SpellWording.named(draft.module, bare(item).replaceFirst("(?i)^quickened ", ""))
                        .ifPresentOrElse(
                                ref -> rules.add(
                                        list.group(1).matches("(?i)always.*|constant")
                                                ? SpellWording.constant(ref, level)
                                                : SpellWording.granted(ref, uses, level, item)),
                                () -> unknown.add(bare(item)));
            }
        }
        skipUnknown(unknown);
        if (!rules.isEmpty()) {
            maker.rule(String.join(", ", rules));
        }
        return !rules.isEmpty() || !unknown.isEmpty() || new SpellWording(maker).told();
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
        draft.unskip(line -> line.equalsIgnoreCase("Special: spells"));
        List<String> unknown = new ArrayList<>();
        for (String item : BlockWording.items(
                text.text.replaceAll("\\b[0-9](?:st|nd|rd|th)? ?-", ",").replaceFirst("\\. .*", ""))) {
            int times = BlockWording.find("\\(([0-9])\\)", item)
                    .map(match -> BlockWording.number(match.group(1)))
                    .orElse(1);
            SpellWording.named(draft.module, bare(item))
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
        String sentence = text.group("\\bsummon (.*)").orElse("").replaceFirst("(?i)^undead creatures.*?: ", "");
        List<String> options = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        String count = "1";
        // A count holds for each kind that follows it, as in "2 lemures or bone devils".
        for (MatchResult match : BlockWording.all(
                "(?:^|, (?:or )?| or )(?:(?:([0-9]{1,2}) ?- ?([0-9]{1,2})|(" + AbilityText.AMOUNT + "|another|"
                        + AbilityText.COUNT + "|an?)) )?([\\p{L}' -]+?)(?=,| or | with |\\.|$| \\()",
                sentence.replaceFirst(", much as.*?spell", ""))) {
            String kind = match.group(4);
            count = match.group(1) == null && match.group(3) == null ? count : count(match);
            String many = count;
            String chance = BlockWording.find("([0-9]{1,3})% chance", sentence.substring(match.end()))
                    .map(found -> found.group(1))
                    .orElse("100");
            // With no creature named, a summons calls its user's own kind.
            boolean own = "another".equalsIgnoreCase(match.group(3))
                    && (kind.matches("(?i).*same (variety|kind|sort)")
                            || BlockWording.plain(draft.creature().name()).contains(BlockWording.plain(kind)));
            if (!kind.matches("(?i)but\\b.*|.*(spell|chance|level).*")) {
                (own ? Optional.of(Ref.<Creature>none()) : creature(kind))
                        .ifPresentOrElse(
                                ref -> options.add(
                                        "{'name': '%s', 'effects': [{'type': 'chance', 'chance': %s, 'effects': [{'type': 'summon', 'creature': '%s', 'count': '%s', 'rounds': '600'}]}]}"
                                                .formatted(
                                                        own
                                                                ? "Its own kind"
                                                                : Words.capital(
                                                                        ref.id().replace('-', ' ')),
                                                        chance,
                                                        ref,
                                                        many)),
                                () -> unknown.add(kind));
            }
        }
        if (options.isEmpty()) {
            return false;
        }
        if (!unknown.isEmpty()) {
            draft.skip("Creatures that the module lacks", String.join(", ", unknown));
        }
        maker.grant(maker.action(
                "'range': '30', 'aim': {'type': 'point'}, 'uses': '%d', 'provokes': 'everyone', 'requires': {'type': 'not', 'test': {'type': 'while', 'circumstance': 'summoned'}}, 'effects': [{'type': 'choice', 'options': %s}]"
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

    /** "2-5" is 1d4 + 1. */
    private static String count(MatchResult match) {
        if (match.group(3) == null) {
            int least = BlockWording.number(match.group(1));
            return "1d" + Math.max(1, BlockWording.number(match.group(2)) - least + 1) + " + " + (least - 1);
        }
        return match.group(3).matches("[0-9].*") ? match.group(3) : "" + AbilityText.count(match.group(3));
    }

    /** Those whom it slays rise as its own kind. */
    boolean spawn() {
        boolean rises =
                text.take("(slain|killed|reduced to).*\\b(becomes?|rises?)\\b").isPresent();
        if (rises) {
            Ref<Creature> kind = text.group("\\brises?\\b.*? as (?:an? )?([\\p{L} ]+?)(?: under|\\.|$)")
                    .flatMap(this::creature)
                    .orElse(Ref.none());
            maker.rule(
                    "{'type': 'trigger', 'on': 'kill', 'when': {'type': 'other', 'test': {'type': 'all', 'tests': [{'type': 'not', 'test': {'type': 'while', 'circumstance': 'dying'}}%s]}}, 'effects': [{'type': 'summon', 'creature': '%s', 'stays': true}]}"
                            .formatted(
                                    text.mentions("humanoid") ? ", {'type': 'is', 'keyword': 'humanoid'}" : "", kind));
            draft.skip("Assumed", "its spawn rise at once");
        }
        return rises;
    }
}
