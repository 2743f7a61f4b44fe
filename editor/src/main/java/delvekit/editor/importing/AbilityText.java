package delvekit.editor.importing;

import delvekit.model.content.Ability;
import delvekit.model.content.Save;
import delvekit.model.content.creature.Creature;
import delvekit.model.sheet.CreatureSheet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
    private static final int LONGEST_CAPTION = 60;
    private static final int FIGHTS_A_DAY = 4;
    private static final Pattern TABLE_ROW = Pattern.compile("\\[([^\\[\\]]* \\| [^\\[\\]]*)]");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<!\\bft)\\. +(?=\\p{Lu})");

    final String whole;
    final String name;
    final String text;
    /** It was written for several creatures, or for another, so its difficulty may not be this one's. */
    private final boolean borrowed;

    private final List<String> sentences;
    private final Set<String> read = new HashSet<>();

    private AbilityText(String whole, String name, String text, boolean borrowed) {
        this.borrowed = borrowed;
        this.whole = whole;
        this.name = name;
        this.text = text;
        sentences = SENTENCE_END.splitAsStream(text).toList();
    }

    static Optional<AbilityText> of(String paragraph) {
        Matcher match = HEADED.matcher(paragraph);
        return match.matches()
                ? Optional.of(new AbilityText(paragraph, match.group(1).strip(), match.group(2), false))
                : Optional.empty();
    }

    /** Whether a paragraph is headed as an ability is. */
    static boolean isAbility(String paragraph) {
        return paragraph.matches("(?s)[^:.]{1,60}\\((?i:Ex|Su|Sp|Ps)\\b[^)]*\\).*|(?i:Spell-like abilities):.*");
    }

    /** A row of a table, as it is kept within a paragraph. */
    static String tableRow(List<String> cells) {
        return "[" + String.join(" | ", cells) + "]";
    }

    static boolean isTable(String paragraph) {
        return TABLE_ROW.matcher(paragraph).results().anyMatch(row -> row.start() <= LONGEST_CAPTION);
    }

    /** With the table that it refers to, if it has none of its own. */
    AbilityText with(List<String> figures) {
        return !mentions("\\btable\\b") || TABLE_ROW.matcher(text).find()
                ? this
                : figures.stream()
                        .filter(table -> table.contains("DC"))
                        .findFirst()
                        .map(table -> new AbilityText(whole, name, text + " " + table, borrowed))
                        .orElse(this);
    }

    List<String> sentences() {
        return sentences;
    }

    /** Counts one of its sentences as read. */
    void mark(String sentence) {
        read.add(sentence);
    }

    /** How many times a day some words allow, or 0 for no limit. Once an hour counts as often as one could want in a day's fights. */
    static String usesADay(String words) {
        return BlockWording.find(
                        "(" + COUNT + ")(?: times)?(?: per | an? | each |/)(day|night|hour|week|month|year)", words)
                .map(match -> "" + count(match.group(1)) * (match.group(2).equalsIgnoreCase("hour") ? FIGHTS_A_DAY : 1))
                .orElse("0");
    }

    /** With what is said of it for a whole family. */
    AbilityText with(AbilityText common) {
        return new AbilityText(whole, name, text + " " + common.text, borrowed);
    }

    AbilityText borrowed() {
        return new AbilityText(whole, name, text, true);
    }

    /** Of a table in it, only the row that names a creature is kept, and is put first as a sentence. */
    AbilityText of(Creature creature) {
        List<List<String>> rows = TABLE_ROW
                .matcher(text)
                .results()
                .map(row -> List.of(row.group(1).split(" \\| ", -1)))
                .toList();
        if (rows.isEmpty()) {
            return this;
        }
        List<String> words = List.of(BlockWording.plain(creature.name()).split(" ", -1));
        String prose = TABLE_ROW.matcher(text).replaceAll("").strip();
        List<String> heads = rows.stream()
                .filter(row -> row.stream().anyMatch(cell -> cell.matches("(?i).*(DC|damage).*")))
                .findFirst()
                .orElse(List.of());
        // A table may be printed as two halves side by side.
        int width = heads.isEmpty() || heads.lastIndexOf(heads.get(0)) == 0
                ? Math.max(1, heads.size())
                : heads.lastIndexOf(heads.get(0));
        List<List<String>> entries = rows.stream()
                .filter(row -> !row.equals(heads))
                .flatMap(row -> IntStream.range(0, row.size() / width)
                        .mapToObj(half -> row.subList(half * width, (half + 1) * width)))
                .toList();
        return Stream.<Predicate<String>>of(
                        first -> words.containsAll(
                                List.of(BlockWording.plain(first).split(" ", -1))),
                        first -> first.equalsIgnoreCase(creature.body().size().name()))
                .flatMap(names -> entries.stream()
                        .filter(row -> !heads.isEmpty() && names.test(row.get(0)))
                        .max(Comparator.comparingInt(row -> row.get(0).length()))
                        .stream())
                .findFirst()
                .map(row -> new AbilityText(
                        whole,
                        name,
                        IntStream.range(1, width)
                                        .mapToObj(i -> heads.get(i)
                                                        .replaceFirst("(?i)^fort\\b", "Fortitude")
                                                        .replaceFirst("(?i)^(burn )?save DC", "DC")
                                                        .replaceFirst(
                                                                "(?i)^damage$",
                                                                isCalled("poison")
                                                                        ? "initial and secondary damage"
                                                                        : "damage")
                                                + " " + row.get(i))
                                        .filter(cell -> cell.matches("(?i).*(DC|damage).*"))
                                        .collect(Collectors.joining(", ", "", ". "))
                                + prose,
                        false))
                .orElseGet(() -> new AbilityText(whole, name, prose, true));
    }

    /** For an ability that a block only names. */
    static AbilityText bare(String item) {
        return new AbilityText("", BlockWording.title(item.replaceFirst(" ?[(0-9].*", "")), item, true);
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

        int more = printed.filter(unused -> !borrowed)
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
