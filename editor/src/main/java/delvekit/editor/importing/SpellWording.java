package delvekit.editor.importing;

import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the spells that a paragraph tells of in prose, as in "Once per day it can use gust of wind". */
final class SpellWording {
    /** The words that come before a spell's name, and mark it as one. */
    private static final String CUE =
            "\\b(?:as(?: though| if)?(?: by)?|like|(?:identical|similar) (?:with|to)|effects? of|can (?:also )?(?:use|cast)|duplicat\\w+|continuous|casting)";

    private static final int LONGEST_NAME = 5;

    private final AbilityMaker maker;
    private final AbilityText text;

    SpellWording(AbilityMaker maker) {
        this.maker = maker;
        text = maker.text;
    }

    /** "Hold monster, mass" and "mass hold monster" are one spell. */
    private static String key(String name) {
        return Stream.of(BlockWording.plain(name.replaceAll("['’]", ""))
                        .replace("colour", "color")
                        .split(" ", -1))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    static Optional<Ref<Spell>> named(GameModule module, String name) {
        Map<?, ?> known = module.derive(
                SpellWording.class,
                Map.class,
                () -> module.entries(Kind.SPELL).stream()
                        .collect(Collectors.toMap(entry -> key(entry.name()), Entry::id, (first, second) -> first)));
        return Optional.ofNullable(known.get(key(name))).map(id -> Ref.to(id.toString()));
    }

    /** The spell with the longest name that some words begin with. */
    private static Optional<Ref<Spell>> opening(GameModule module, String words) {
        List<String> all = List.of(BlockWording.plain(words.replace("'", "").replaceFirst("(?s)[(.,;].*", ""))
                .split(" ", -1));
        return IntStream.iterate(Math.min(LONGEST_NAME, all.size()), length -> length > 0, length -> length - 1)
                .boxed()
                .filter(length -> length == all.size()
                        || !all.get(length).equals("to")
                        || !String.join(" ", all.subList(length, all.size())).contains("form"))
                .flatMap(length -> named(module, String.join(" ", all.subList(0, length))).stream())
                .findFirst();
    }

    /** Those that follow a cue in one sentence, with any that are listed after them. */
    static List<Ref<Spell>> in(GameModule module, String sentence) {
        return BlockWording.all(CUE + "(?= (?:an? |the )?(.*))|abilities: ?(?=(.*))", sentence).stream()
                .flatMap(match -> {
                    String rest = Objects.requireNonNullElse(match.group(1), match.group(2));
                    List<Optional<Ref<Spell>>> items =
                            BlockWording.items(rest.replaceAll(" (or|and) (an? )?", ", ")).stream()
                                    .map(item -> opening(module, item))
                                    .toList();
                    return match.group(1) == null
                            ? items.stream().flatMap(Optional::stream)
                            : items.stream().takeWhile(Optional::isPresent).flatMap(Optional::stream);
                })
                .distinct()
                .toList();
    }

    static String granted(Ref<Spell> spell, String uses, String level, String words) {
        return "{'type': 'grants-spell', 'spell': '%s', 'uses': '%s', 'casterLevel': '%s', 'selfOnly': %s, 'quickened': %s}"
                .formatted(
                        spell,
                        uses,
                        level,
                        BlockWording.find("self only|(works|affects) only (on )?(the|it)|surround itself", words)
                                .isPresent(),
                        BlockWording.find("quickened|as a free action", words).isPresent());
    }

    /** One that is always on is cast on it as each fight starts. */
    static String constant(Ref<Spell> spell, String level) {
        return "{'type': 'trigger', 'on': 'fight-start', 'effects': [{'type': 'cast', 'spell': '%s', 'level': '%s'}]}"
                .formatted(spell, level);
    }

    private static Optional<String> level(String words) {
        return BlockWording.find("caster level (?:is )?([0-9]{1,2})|([0-9]{1,2})(?:st|nd|rd|th)-level caster", words)
                .map(match -> Objects.requireNonNullElse(match.group(1), match.group(2)));
    }

    /** Spell-like abilities that are told of in sentences, each with its own rate. */
    boolean told() {
        List<String> rules = new ArrayList<>();
        for (String sentence : text.sentences()) {
            for (Ref<Spell> spell : in(maker.draft.module, sentence)) {
                text.mark(sentence);
                // Where a sentence has several rates, each follows its spell.
                String name = maker.draft.module.of(Spell.class, spell);
                String own = BlockWording.all("per (day|hour)", sentence).size() < 2
                        ? sentence
                        : sentence.substring(
                                Math.max(0, sentence.toLowerCase(Locale.ROOT).indexOf(name.toLowerCase(Locale.ROOT))));
                rules.add(granted(
                        spell,
                        AbilityText.usesADay(own),
                        level(sentence).or(() -> level(text.text)).orElse("level"),
                        sentence));
            }
        }
        if (!rules.isEmpty()) {
            maker.rule(String.join(", ", rules));
        }
        return !rules.isEmpty();
    }

    /** An ability that is named for a spell, or says that it works as one. */
    boolean single() {
        GameModule module = maker.draft.module;
        Optional<String> telling = text.sentences().stream()
                .limit(3)
                .filter(sentence -> !in(module, sentence).isEmpty())
                .findFirst();
        List<Ref<Spell>> spells = named(module, text.name)
                .filter(unused -> text.whole.matches("(?s)[^:]*\\(Sp.*")
                        || text.mentions("caster level|\\b(the|\\b" + Pattern.quote(text.name)
                                + ") spell\\b|continuous|constant"))
                .map(List::of)
                .or(() -> telling.map(sentence -> in(module, sentence)))
                .orElse(List.of());
        telling.ifPresent(text::mark);
        text.take("caster level|per (day|hour)");
        text.take("\\bDC [0-9]");
        String level = level(text.text).orElse("level");
        boolean constant = text.mentions("\\b(continuous|is constant|always active|emanation)");
        if (!spells.isEmpty() && named(module, text.name).isEmpty()) {
            maker.draft.skip(
                    "Assumed",
                    "that " + text.name + " is just the spell "
                            + spells.stream()
                                    .map(spell -> module.of(Spell.class, spell))
                                    .collect(Collectors.joining(" or ")));
        }
        if (!spells.isEmpty()) {
            maker.rule(spells.stream()
                    .map(spell -> constant
                            ? constant(spell, level)
                            : granted(spell, AbilityText.usesADay(text.text), level, text.text))
                    .collect(Collectors.joining(", ")));
        }
        return !spells.isEmpty();
    }
}
