package delvekit.editor.importing;

import delvekit.model.content.Named;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Small readings of a stat block's wording. */
final class BlockWording {
    static final String NUMBER = "([-+]? ?[0-9]{1,4})(?![0-9])";

    private BlockWording() {}

    static Optional<MatchResult> find(String pattern, String text) {
        return all(pattern, text).stream().findFirst();
    }

    static List<MatchResult> all(String pattern, String text) {
        return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE)
                .matcher(text)
                .results()
                .toList();
    }

    static int number(String text) {
        return Integer.parseInt(text.replace(" ", ""));
    }

    /** The number that follows something. */
    static Optional<Integer> after(String pattern, String text) {
        return find(pattern + "\\s*:?\\s*" + NUMBER, text).map(match -> number(match.group(match.groupCount())));
    }

    /** The items of a list, cut at commas and semicolons outside brackets. A lone dash is an empty list. */
    static List<String> items(String text) {
        List<String> items = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            char letter = i < text.length() ? text.charAt(i) : ',';
            depth = Math.max(0, depth + (letter == '(' ? 1 : letter == ')' ? -1 : 0));
            if ((letter == ',' || letter == ';') && (depth == 0 || i == text.length())) {
                items.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        return items.stream().filter(item -> !item.matches("(?i)-*|none|n/a")).toList();
    }

    /** Lower-case words, for comparing names. */
    static String plain(String text) {
        return text.toLowerCase(Locale.ROOT)
                .replace("armour", "armor")
                .replaceAll("[^\\p{L}0-9]+", " ")
                .strip();
    }

    /** Text in capitals, or with none, as a title; anything else as it is. */
    static String title(String text) {
        return text.equals(text.toUpperCase(Locale.ROOT)) || text.equals(text.toLowerCase(Locale.ROOT))
                ? Pattern.compile("(?<![\\p{L}0-9'])\\p{L}")
                        .matcher(text.toLowerCase(Locale.ROOT))
                        .replaceAll(letter -> Words.capital(letter.group()))
                : text;
    }

    static <T extends Named> Optional<Ref<T>> named(GameModule module, Kind<T> kind, String name) {
        String wanted = plain(name).replace(" ", "");
        return module.all(kind).entrySet().stream()
                .filter(each -> plain(each.getValue().name()).replace(" ", "").equals(wanted))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    static <E extends Enum<E>> List<E> mentioned(Class<E> type, String text) {
        return Arrays.stream(type.getEnumConstants())
                .filter(each -> (" " + plain(text) + " ").contains(" " + Words.plain(each) + " "))
                .toList();
    }
}
