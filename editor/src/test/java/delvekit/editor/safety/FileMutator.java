package delvekit.editor.safety;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages a text a little, mostly in ways that get past a tokeniser. */
record FileMutator(Random random, List<String> corpus) {
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?");
    private static final Pattern WORD = Pattern.compile("[\\p{L}_$][\\w-]*");
    private static final Pattern VALUE = Pattern.compile("\"[^\"\\n]*\"|\\d+|true|false");
    private static final Pattern LINE = Pattern.compile(".*\\n");
    private static final Pattern MARK = Pattern.compile("\\W");
    private static final List<String> NUMBERS = List.of(
            "0",
            "-1",
            "1",
            "2",
            "7",
            "0.5",
            "21",
            "255",
            "1000",
            "1025",
            "65536",
            "2147483647",
            "-2147483648",
            "4294967296",
            "99999999999999999999",
            "1e308",
            "1e-9",
            "NaN",
            "");
    private static final List<String> VALUES = List.of(
            "null",
            "[]",
            "{}",
            "\"\"",
            "\" \"",
            "[[]]",
            "[null]",
            "true",
            "-1",
            "\"-9,-9\"",
            "\"99999,1\"",
            "\"1d0\"",
            "\"1/0\"",
            "\"\\ud800\"");
    private static final List<String> MARKS = List.of(
            "",
            " ",
            "\n",
            "\t",
            "\r",
            "\0",
            "\\",
            "\"",
            "{",
            "}",
            "[",
            "]",
            "(",
            ")",
            "<<",
            ">>",
            "->",
            "=>",
            "#",
            "//",
            "/",
            ",",
            ";",
            ":",
            "+",
            "-",
            "*",
            "%",
            "$",
            "&",
            ".",
            "=",
            "İ",
            "٣",
            "🐉",
            "\u00a0",
            "(".repeat(3000),
            "[".repeat(3000),
            "-".repeat(3000),
            " 1 +".repeat(3000));

    private <T> T any(List<T> all) {
        return all.get(random.nextInt(all.size()));
    }

    String mutate(String text) {
        String changed = text;
        for (int times = 1 + random.nextInt(3); times > 0; times--) {
            changed = once(changed);
        }
        return changed;
    }

    private String once(String text) {
        return switch (random.nextInt(12)) {
            case 0, 1, 2 -> swap(text, NUMBER, old -> any(NUMBERS));
            case 3, 4 -> swap(text, WORD, old -> borrowed(WORD));
            case 5 -> swap(text, VALUE, old -> any(VALUES));
            case 6 -> swap(text, VALUE, old -> borrowed(VALUE));
            case 7 -> swap(text, LINE, old -> old.repeat(2 * random.nextInt(2)));
            case 8 -> swap(text, LINE, old -> borrowed(LINE) + old);
            case 9 -> swap(text, MARK, old -> any(MARKS));
            case 10 -> swap(text, MARK, old -> old + any(MARKS));
            default -> text.substring(0, random.nextInt(text.length() + 1));
        };
    }

    private String borrowed(Pattern pattern) {
        return pick(any(corpus), pattern).map(MatchResult::group).orElse("");
    }

    private Optional<MatchResult> pick(String text, Pattern pattern) {
        return Optional.of(pattern.matcher(text).results().toList())
                .filter(all -> !all.isEmpty())
                .map(this::any);
    }

    private String swap(String text, Pattern pattern, UnaryOperator<String> change) {
        return pick(text, pattern)
                .map(found ->
                        text.substring(0, found.start()) + change.apply(found.group()) + text.substring(found.end()))
                .orElse(text);
    }
}
