package delvekit.model.text;

import delvekit.model.core.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Carries over the translations of format 1, which knew the game's phrases by their English. It had a row for one of a thing and a
 * row for several, and left a creature's name off the front of what it did.
 */
public final class FormatOnePhrases {
    private static final Pattern PLURAL = Pattern.compile("\\{([0-9]), plural, one \\{# ([^}]*)} other \\{# ([^}]*)}}");
    private static final Pattern BLANK = Pattern.compile("\\{([0-9])}");
    private static final String SUBJECT = "{0} ";

    private FormatOnePhrases() {}

    public static String key(String english) {
        return Message.PREFIX + Ids.derive(english);
    }

    /** @param byEnglish a translation's texts by their sources */
    public static Optional<String> pattern(Message message, Map<String, String> byEnglish) {
        Matcher plural = PLURAL.matcher(message.pattern());
        if (!plural.find()) {
            return find(message.pattern(), byEnglish);
        }
        String count = plural.group(1);
        Optional<String> one = find(plural.replaceFirst("1 $2"), byEnglish);
        return find(plural.replaceFirst("{$1} $3"), byEnglish)
                .map(several -> one.map(
                                single -> "{" + count + ", plural, =1 {" + single + "} other {" + several + "}}")
                        .orElse(several));
    }

    private static Optional<String> find(String english, Map<String, String> byEnglish) {
        return renumbered(english, byEnglish)
                .or(() -> english.startsWith(SUBJECT)
                        ? renumbered(english.substring(SUBJECT.length()), byEnglish)
                                .map(deed -> SUBJECT + deed)
                        : Optional.empty());
    }

    /** Its blanks were numbered from 0 in the order of the English. */
    private static Optional<String> renumbered(String english, Map<String, String> byEnglish) {
        List<String> blanks = new ArrayList<>();
        String former = BLANK.matcher(english).replaceAll(blank -> {
            blanks.add(blank.group());
            return "{" + (blanks.size() - 1) + "}";
        });
        return Optional.ofNullable(byEnglish.get(former))
                .map(text -> BLANK.matcher(text).replaceAll(blank -> {
                    int index = Integer.parseInt(blank.group(1));
                    return index < blanks.size() ? blanks.get(index) : blank.group();
                }));
    }
}
