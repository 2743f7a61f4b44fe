package delvekit.model.script;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of dialogue, or the text of an option.
 *
 * @param id its {@code #line:} tag; an untagged line has one derived from its node and text
 * @param source the text as written, which finds the line again if its id is lost
 * @param tags without their hashes
 */
public record DialogueLine(
        String id, int number, String source, Expression.Template text, LineGuard guard, List<String> tags) {
    /** The tags of an option that the player types, and of the one that takes whatever else is typed. */
    public static final String TYPED = "typed";

    public static final String WRONG = "wrong";

    private static final Pattern SPEAKER = Pattern.compile("([^:\\\\\\[{]++):.+");

    /** As written, and empty where it has none or works it out. */
    public String speaker() {
        Matcher spoken = SPEAKER.matcher(source);
        return spoken.matches() ? spoken.group(1).strip() : "";
    }

    /** What follows the colon of a tag such as {@code #reason:Too_late}. */
    public Optional<String> tag(String name) {
        return tags.stream()
                .filter(tag -> tag.startsWith(name + ":"))
                .map(tag -> tag.substring(name.length() + 1))
                .findFirst();
    }

    /** The id under which it is translated: a shadow line has its source's. */
    public String wordingId() {
        return tag("shadow").orElse(id);
    }
}
