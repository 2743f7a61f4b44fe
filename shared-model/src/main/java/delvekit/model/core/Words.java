package delvekit.model.core;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns names in code into ids and labels, and numbers into phrases. */
public final class Words {
    /** The rules label every term of every sum. */
    private static final Map<Enum<?>, String> IDS = new ConcurrentHashMap<>();

    /** Each in rounds, the longest first. */
    static final List<Map.Entry<Integer, String>> TIME_UNITS =
            List.of(Map.entry(14_400, "day"), Map.entry(600, "hour"), Map.entry(10, "minute"));

    private static final Pattern HUMP = Pattern.compile("([a-z])([A-Z])");

    private Words() {}

    /** {@code HIT_POINTS} and {@code hitPoints} both give {@code hit-points}. */
    public static String id(String codeName) {
        return HUMP.matcher(codeName).replaceAll("$1-$2").replace('_', '-').toLowerCase(Locale.ROOT);
    }

    public static String id(Enum<?> constant) {
        String known = IDS.get(constant);
        return known != null ? known : IDS.computeIfAbsent(constant, unused -> id(constant.name()));
    }

    public static String plain(Enum<?> constant) {
        return id(constant).replace('-', ' ');
    }

    public static String label(String codeName) {
        return capital(id(codeName).replace('-', ' '));
    }

    public static String label(Enum<?> constant) {
        return capital(plain(constant));
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    public static String signed(int number) {
        return number < 0 ? Integer.toString(number) : "+" + number;
    }

    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Such as "a, b and c". */
    public static String listed(List<String> items) {
        return items.size() < 2
                ? String.join("", items)
                : String.join(", ", items.subList(0, items.size() - 1)) + " and " + items.get(items.size() - 1);
    }

    /** In the largest unit that says it exactly; or roughly, once that would be a long number. */
    public static String duration(int rounds) {
        for (Map.Entry<Integer, String> unit : TIME_UNITS) {
            int size = unit.getKey();
            if (rounds >= size && (rounds >= 10 * size || rounds % size == 0) && rounds > 10) {
                return count(Math.round(rounds / (double) size), unit.getValue());
            }
        }
        return count(rounds, "round");
    }

    /** A number as people write it: no trailing zeros and no exponent. */
    public static String number(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }

    /** A question naming the candidate nearest to a misspelt word, with a space before it; or nothing. */
    public static String suggestion(String word, Collection<String> candidates) {
        int best = Math.max(2, word.length() / 3) + 1;
        String question = "";
        for (String candidate : candidates) {
            int distance = Math.abs(word.length() - candidate.length()) >= best
                    ? best
                    : distance(word.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
            if (distance < best) {
                best = distance;
                question = " Did you mean \"" + candidate + "\"?";
            }
        }
        return question;
    }

    /** How many characters must be added, removed or replaced to turn one text into the other. */
    public static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }

    /** A name as a script can spell it. */
    public static String word(String name) {
        return name.strip()
                .replaceAll("^\\$|['’]", "")
                .replaceAll("[^\\p{L}\\p{N}_]+", "_")
                .replaceFirst("^(?=\\p{N}|$)", "_");
    }

    /** Sergeant Hobb answers to Hobb. */
    public static boolean answersTo(String fullName, String name) {
        return (" " + fullName + " ").toLowerCase(Locale.ROOT).contains(" " + name.toLowerCase(Locale.ROOT) + " ");
    }
}
