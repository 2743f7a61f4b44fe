package delvekit.editor.importing;

import delvekit.model.content.Ability;
import delvekit.model.content.Save;
import delvekit.model.sheet.CreatureSheet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The paragraph under a stat block that tells of one ability. It remembers which of its sentences have been read. */
final class AbilityText {
    static final String DICE = "[0-9]{1,2}d[0-9]{1,3}(?: ?[-+] ?[0-9]{1,3}(?![0-9d]))?";
    static final String AMOUNT = "(?:" + DICE + "|[0-9]{1,3}(?![0-9d]))";

    private static final List<String> NUMBERS =
            List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");

    /** A number in figures or in words. */
    static final String COUNT =
            "(?:[0-9]{1,2}|once|twice|" + String.join("|", NUMBERS.subList(1, NUMBERS.size())) + ")";

    private static final Pattern HEADED =
            Pattern.compile("(?s)-?(\\p{L}[\\p{L}' /-]{1,60}?) ?(?:\\([^)]{1,80}\\))? ?[:.] ?(.*)");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<!\\bft)\\. +(?=\\p{Lu})");

    final String whole;
    final String name;
    final String text;
    private final List<String> sentences;
    private final Set<String> read = new HashSet<>();

    private AbilityText(String whole, String name, String text) {
        this.whole = whole;
        this.name = name;
        this.text = text;
        sentences = SENTENCE_END.splitAsStream(text).toList();
    }

    static Optional<AbilityText> of(String paragraph) {
        Matcher match = HEADED.matcher(paragraph);
        return match.matches()
                ? Optional.of(new AbilityText(paragraph, match.group(1).strip(), match.group(2)))
                : Optional.empty();
    }

    /** For an ability that a block only names. */
    static AbilityText bare(String item) {
        return new AbilityText("", BlockWording.title(item.replaceFirst(" ?[(0-9].*", "")), item);
    }

    static int count(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        return lower.matches("[0-9]+")
                ? Integer.parseInt(lower)
                : Math.max(1, NUMBERS.indexOf(lower.replace("once", "one").replace("twice", "two")));
    }

    boolean isCalled(String pattern) {
        return name.matches("(?i)" + pattern);
    }

    /** Looks without counting anything as read. */
    boolean mentions(String pattern) {
        return BlockWording.find(pattern, text).isPresent();
    }

    /** The first match within one sentence, which then counts as read. */
    Optional<MatchResult> take(String pattern) {
        for (String sentence : sentences) {
            Optional<MatchResult> match = BlockWording.find(pattern, sentence);
            if (match.isPresent()) {
                read.add(sentence);
                return match;
            }
        }
        return Optional.empty();
    }

    void takeAll() {
        read.addAll(sentences);
    }

    /** The first group that matched. */
    Optional<String> group(String pattern) {
        return take(pattern)
                .flatMap(match -> IntStream.rangeClosed(1, match.groupCount())
                        .mapToObj(match::group)
                        .filter(Objects::nonNull)
                        .findFirst());
    }

    Optional<String> sentence(String pattern) {
        return take("^.*(?:" + pattern + ").*$").map(MatchResult::group);
    }

    Optional<Save> save() {
        return group("\\b(Fortitude|Reflex|Will)(?: save| DC| half| negates)")
                .map(word -> Save.valueOf(word.toUpperCase(Locale.ROOT)));
    }

    /**
     * As a formula, so that it grows with the creature, where the text says what it is based on.
     *
     * @param usual the ability to take where it says nothing at all
     */
    String difficulty(CreatureDraft draft, Ability usual) {
        Optional<Integer> printed = group("\\bDC (?:is )?([0-9]{1,2})\\b").map(Integer::parseInt);
        Optional<Ability> base = group("(\\w+)[- ]?based")
                .flatMap(word ->
                        BlockWording.mentioned(Ability.class, word).stream().findFirst());
        if (base.isEmpty() && printed.isPresent()) {
            return printed.get().toString();
        }
        CreatureSheet sheet = draft.sheet();
        Ability ability = base.orElse(usual);
        // The rules add this feat themselves.
        int focus = draft.creature().feats().stream()
                        .anyMatch(pick -> pick.feat().id().equals("ability-focus") && draft.names(pick.weapon(), name))
                ? 2
                : 0;
        // A table's columns share one paragraph, whose number is that of only one of them.
        int more = printed.filter(unused -> !draft.block.shared())
                .map(number -> number - focus - 10 - sheet.level() / 2 - sheet.modifier(ability))
                .orElseGet(() -> group("includes a \\+([0-9]) racial")
                        .map(Integer::parseInt)
                        .orElse(0));
        return (10 + more) + " + level / 2 + " + ability.shortName().toLowerCase(Locale.ROOT);
    }

    /** The sentences with numbers in them that nothing has read. */
    List<String> rest() {
        return sentences.stream()
                .filter(sentence -> !read.contains(sentence)
                        && BlockWording.find(
                                        DICE + "|\\bDC [0-9]|(?<!\\w)[-+][0-9]|[0-9]%|[0-9] (points?|rounds?)",
                                        sentence)
                                .isPresent())
                .toList();
    }
}
