package delvekit.editor.dialogue;

import delvekit.model.check.ScriptVocabulary;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.DialogueLine;
import delvekit.model.translation.EntryTexts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import morfologik.speller.Speller;
import morfologik.stemming.Dictionary;

/** Knows English, the names in a module, and the words that its author has allowed. Loading is slow, so it is not for the JavaFX thread. */
final class SpellChecker {
    private static final int MOST_SUGGESTIONS = 5;
    private static final Lazy<Dictionary> AMERICAN = new Lazy<>(() -> read("en_US"));
    private static final Lazy<Dictionary> BRITISH = new Lazy<>(() -> read("en_GB"));
    private static final Pattern LATIN = Pattern.compile("[\\p{IsLatin}\\p{M}'’]{2,}");
    private static final Pattern ENDING = Pattern.compile("(?i)('(s|ll|d|ve|re|m)|n't)$");

    private final List<Speller> spellers;
    /** By their lower case. */
    private final Map<String, String> names = new HashMap<>();

    private SpellChecker(GameModule module) {
        Manifest.Spelling settings = module.manifest().spelling();
        List<Lazy<Dictionary>> dictionaries = switch (settings.dictionary()) {
            case ENGLISH -> List.of(AMERICAN, BRITISH);
            case AMERICAN -> List.of(AMERICAN);
            case BRITISH -> List.of(BRITISH);
            case NONE -> List.of();
        };
        spellers = dictionaries.stream().map(each -> new Speller(each.get(), 2)).toList();
        Stream.of(
                        module.entries().stream()
                                .filter(entry -> entry.kind().hasForm() && EntryTexts.isSeen(entry))
                                .map(Entry::name),
                        ScriptVocabulary.cast(module).stream(),
                        module.program().scripts().values().stream()
                                .flatMap(script -> script.lines().stream())
                                .map(DialogueLine::speaker),
                        settings.words().stream())
                .flatMap(each -> each)
                .distinct()
                .flatMap(name -> new Passage(Kind.MODULE.address(""), "", name).words().stream())
                .map(word -> ENDING.matcher(plain(word.group())).replaceFirst(""))
                .forEach(word -> names.putIfAbsent(word.toLowerCase(Locale.ROOT), word));
    }

    static SpellChecker of(GameModule module) {
        return module.derive(SpellChecker.class, SpellChecker.class, () -> new SpellChecker(module));
    }

    private static Dictionary read(String language) {
        try {
            return Dictionary.read(Objects.requireNonNull(
                    SpellChecker.class.getResource("/org/languagetool/resource/en/hunspell/" + language + ".dict")));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String plain(String word) {
        return word.replace('’', '\'');
    }

    static GameModule allowing(GameModule module, String word) {
        return module.withManifest(settings -> settings.withSpelling(new Manifest.Spelling(
                settings.spelling().dictionary(), Lists.plus(settings.spelling().words(), word))));
    }

    /** A word with a digit or another alphabet in it is let be. */
    synchronized List<MatchResult> misspelt(Passage passage) {
        return spellers.isEmpty()
                ? List.of()
                : passage.words().stream()
                        .filter(word -> LATIN.matcher(word.group()).matches() && !knows(plain(word.group())))
                        .toList();
    }

    private boolean knows(String word) {
        String stem = ENDING.matcher(word).replaceFirst("");
        String lower = stem.toLowerCase(Locale.ROOT);
        return Stream.of(lower, lower.replaceFirst("s$", ""), lower.replaceFirst("es$", ""))
                        .anyMatch(names::containsKey)
                || lower.matches("i|(ca|wo|sha|ai)")
                || spellers.stream().anyMatch(speller -> !speller.isMisspelled(word) || !speller.isMisspelled(stem));
    }

    /** The nearest first, and of those a name in the module. */
    synchronized List<String> suggestions(String word) {
        String lower = plain(word).toLowerCase(Locale.ROOT);
        return Stream.concat(
                        names.entrySet().stream()
                                .filter(name -> Words.distance(lower, name.getKey()) == 1
                                        && spellers.stream().allMatch(speller -> speller.isMisspelled(name.getValue())))
                                .map(Map.Entry::getValue)
                                .sorted(),
                        spellers.stream().flatMap(speller -> speller.findReplacements(lower).stream()))
                .map(each -> Character.isUpperCase(word.charAt(0)) ? Words.capital(each) : each)
                .distinct()
                .limit(MOST_SUGGESTIONS)
                .toList();
    }
}
