package delvekit.model.merge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** The differences that a merge has met so far, and whose side it takes in each clash. */
final class MergeChoices {
    private static final int LONGEST_WORDS = 400;

    private final Predicate<String> takesTheirs;
    private final boolean baseKnown;
    private final List<Difference> differences = new ArrayList<>();
    private final Map<String, Integer> places = new HashMap<>();

    /** @param takesTheirs asked with the place of each clash */
    MergeChoices(Predicate<String> takesTheirs, boolean baseKnown) {
        this.takesTheirs = takesTheirs;
        this.baseKnown = baseKnown;
    }

    static String within(String place, String part) {
        return place + " › " + part;
    }

    /** Without the version that both sides began from, a changed line cannot be told from two added ones. */
    boolean isBaseKnown() {
        return baseKnown;
    }

    List<Difference> differences() {
        return List.copyOf(differences);
    }

    /** For a value that is not taken apart: the side that changed it, or the chosen one if both did. */
    <T> T settle(String place, T base, T ours, T theirs, Function<T, String> words) {
        if (ours.equals(theirs)) {
            return ours;
        }
        Difference.ChangedBy by = ours.equals(base)
                ? Difference.ChangedBy.THEM
                : theirs.equals(base) ? Difference.ChangedBy.US : Difference.ChangedBy.BOTH;
        return note(place, by, words.apply(ours), words.apply(theirs)) ? theirs : ours;
    }

    /** Says whether their side is taken. */
    boolean note(String place, Difference.ChangedBy by, String ours, String theirs) {
        int times = places.merge(place, 1, Integer::sum);
        String unique = times == 1 ? place : place + " (" + times + ")";
        differences.add(new Difference(unique, by, brief(ours), brief(theirs)));
        return by == Difference.ChangedBy.THEM || (by == Difference.ChangedBy.BOTH && takesTheirs.test(unique));
    }

    private static String brief(String words) {
        return words.isBlank()
                ? "(nothing)"
                : words.length() > LONGEST_WORDS ? words.substring(0, LONGEST_WORDS) + "…" : words;
    }
}
