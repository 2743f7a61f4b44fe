package delvekit.model.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The comments of a script, which are its author's own notes. */
public final class Comments {
    private Comments() {}

    /** The script without them, but for those that pass a test. It plays just the same. */
    public static Script removed(Script script, Predicate<String> kept) {
        List<String> lines = List.of(script.text().split("\n", -1));
        List<String> left = new ArrayList<>();
        for (String line : lines) {
            SourceLine row = new SourceLine(0, line);
            String comment = row.rest().startsWith("//") && !kept.test(row.rest()) ? row.rest() : "";
            // A blank line would end a group of options, so a line that is all comment goes whole.
            if (comment.isEmpty()) {
                left.add(line);
            } else if (!row.isEmpty()) {
                left.add(line.substring(0, line.length() - comment.length()).stripTrailing());
            }
        }
        return new Script(String.join("\n", left));
    }
}
