package delvekit.model.script;

import delvekit.model.core.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line of a file, cut into its parts. */
final class SourceLine {
    static final Pattern TAG = Pattern.compile(" ?(?<!\\\\)#line:([^\\s#]+?)(?=[\\s#]|//|$)");
    private static final String COMMAND = "<<((?:" + ExpressionParser.STRING + "|(?!>>).)*+)>>";
    private static final String TEXT = "((?:\\\\.|" + ExpressionParser.BRACED + "|(?!<<|//)[^#])*+)";
    /** Text, then a command or condition, then tags; what follows is a comment or a mistake. */
    private static final Pattern PARTS =
            Pattern.compile(TEXT + "(?:" + COMMAND + ")?\\s*+((?:#(?:(?!//)\\S)*+\\s*+)*+)(.*)", Pattern.DOTALL);

    private static final Pattern KEYWORD = Pattern.compile("<<\\s*([\\p{L}\\p{N}_]*)");
    private static final Pattern HASHTAG = Pattern.compile("[^\\s#]+");
    private static final int TAB = 8;

    private final int number;
    private final String raw;
    private final String content;
    private @Nullable MatchResult parts;

    SourceLine(int number, String raw) {
        this.number = number;
        this.raw = raw;
        content = raw.strip();
    }

    int number() {
        return number;
    }

    String raw() {
        return raw;
    }

    String content() {
        return content;
    }

    boolean isEmpty() {
        return content.isEmpty() || content.startsWith("//");
    }

    /** The mark of an option or of a line group, or nothing. */
    String arrow() {
        return content.startsWith("->") || content.startsWith("=>") ? content.substring(0, 2) : "";
    }

    boolean isOption() {
        return content.startsWith("->");
    }

    boolean isCommand() {
        return content.startsWith("<<");
    }

    int indent() {
        return raw.chars()
                .takeWhile(Character::isWhitespace)
                .map(c -> c == '\t' ? TAB : 1)
                .sum();
    }

    /** The first word of a command, or nothing. */
    String keyword() {
        Matcher word = KEYWORD.matcher(content);
        return word.lookingAt() ? word.group(1) : "";
    }

    String text() {
        return parts().group(1).strip().substring(arrow().length()).strip();
    }

    /** What stands between the angle brackets. */
    Optional<String> command() {
        return Optional.ofNullable(parts().group(2)).map(String::strip);
    }

    /** What follows the command's first word. */
    String argument() {
        return command()
                .orElseThrow(() -> new BadInput("This \"<<\" has no closing >>. A command must end on its own line."))
                .substring(keyword().length())
                .strip();
    }

    /** The comment at the end, or whatever else could not be placed. */
    String rest() {
        return parts().group(4);
    }

    List<String> tags() {
        return HASHTAG.matcher(parts().group(3))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    Optional<String> tag() {
        return TAG.matcher(raw.substring(0, raw.length() - (rest().startsWith("//") ? rest().length() : 0)))
                .results()
                .map(tag -> tag.group(1))
                .findFirst();
    }

    private MatchResult parts() {
        if (parts == null) {
            parts = PARTS.matcher(raw).results().findFirst().orElseThrow();
        }
        return parts;
    }
}
