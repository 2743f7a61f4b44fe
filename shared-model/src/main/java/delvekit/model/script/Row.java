package delvekit.model.script;

import delvekit.model.core.BadInput;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One line of a file, cut into its parts. */
record Row(int number, String raw) {
    static final Pattern TAG = Pattern.compile(" ?(?<!\\\\)#line:([^\\s#/]+)");
    private static final String COMMAND = "<<((?:" + ExpressionParser.STRING + "|(?!>>).)*+)>>";
    private static final String TEXT = "((?:\\\\.|" + ExpressionParser.BRACED + "|(?!<<|//)[^#])*+)";
    /** Text, then a command or condition, then tags; what follows is a comment or a mistake. */
    private static final Pattern PARTS =
            Pattern.compile(TEXT + "(?:" + COMMAND + ")?\\s*+(?:#(?:(?!//)\\S)*+\\s*+)*+(.*)");

    private static final int TAB = 8;

    String content() {
        return raw.strip();
    }

    boolean isEmpty() {
        return raw.isBlank() || content().startsWith("//");
    }

    boolean isOption() {
        return content().startsWith("->");
    }

    boolean isCommand() {
        return content().startsWith("<<");
    }

    int indent() {
        return raw.chars()
                .takeWhile(Character::isWhitespace)
                .map(c -> c == '\t' ? TAB : 1)
                .sum();
    }

    /** The first word of a command, or nothing. */
    String keyword() {
        return isCommand() ? content().replaceFirst("^<<\\s*([\\p{L}\\p{N}_]*).*", "$1") : "";
    }

    String text() {
        return parts().group(1).strip().replaceFirst("^->\\s*", "");
    }

    /** What stands between the angle brackets. */
    Optional<String> command() {
        return Optional.ofNullable(parts().group(2)).map(String::strip);
    }

    /** What follows the command's first word. */
    String argument() {
        return command()
                .orElseThrow(() -> new BadInput("This << has no closing >>."))
                .substring(keyword().length())
                .strip();
    }

    /** The comment at the end, or whatever else could not be placed. */
    String rest() {
        return parts().group(3);
    }

    Optional<String> tag() {
        return TAG.matcher(raw.substring(0, raw.length() - (rest().startsWith("//") ? rest().length() : 0)))
                .results()
                .map(tag -> tag.group(1))
                .findFirst();
    }

    private MatchResult parts() {
        return PARTS.matcher(raw).results().findFirst().orElseThrow();
    }
}
