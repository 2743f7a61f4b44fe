package delvekit.editor.dialogue;

import delvekit.editor.form.CommandBuilder;
import delvekit.model.core.Lists;
import delvekit.model.script.Mention;
import delvekit.model.script.YarnNode;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The lines of a script as a writer sees them, and the edits that the graph and the buttons make. Whatever they do not concern is left as it was typed. Lines count from 0. */
record ScriptLines(List<String> lines) {
    static final String STEP = "    ";
    static final String SAYING = "What they say.";
    static final String CHOOSING = "What the player says.";

    /** Text to go after a line. The part between « and » is to be typed over. */
    record Insertion(int after, String text) {}

    static ScriptLines of(String text) {
        return new ScriptLines(List.of(text.split("\n", -1)));
    }

    String text() {
        return String.join("\n", lines);
    }

    String indent(int line) {
        String text = lines.get(line);
        return text.substring(0, text.length() - text.stripLeading().length());
    }

    boolean isOption(int line) {
        return lines.get(line).stripLeading().startsWith("->");
    }

    /** The last line of what is indented under one. */
    int end(int line) {
        int end = line;
        for (int i = line + 1;
                i < lines.size()
                        && (lines.get(i).isBlank()
                                || indent(i).length() > indent(line).length());
                i++) {
            end = lines.get(i).isBlank() ? end : i;
        }
        return end;
    }

    /** The innermost option that a line is, or is under. */
    OptionalInt optionAround(int line) {
        return IntStream.rangeClosed(0, line)
                .filter(i -> isOption(i) && end(i) >= line)
                .max();
    }

    /** The line itself if something can follow it within a node, or else the nearest that is so. */
    int inBody(int line) {
        BitSet headers = Mention.headers(lines);
        int opening = headers.nextClearBit(line) - 1;
        if (headers.get(line) && lines.get(opening).stripLeading().startsWith("---")) {
            return opening;
        }
        return Math.max(
                0,
                headers.get(line)
                        ? headers.previousClearBit(line) - 1
                        : lines.get(line).stripLeading().startsWith("===") ? line - 1 : line);
    }

    Insertion at(int line, String indent, String snippet) {
        return new Insertion(line, indent + snippet.replace("\n", "\n" + indent));
    }

    /** Below a line, and within it if it opens something. */
    Insertion below(int line, String snippet) {
        return at(
                line,
                indent(line) + (lines.get(line).strip().matches("(->|=>|<<(if|else|once)).*") ? STEP : ""),
                snippet);
    }

    Insertion beside(int option, String snippet) {
        return at(end(option), indent(option), snippet);
    }

    /** After the last thing that a node has. */
    Insertion atEnd(YarnNode node, String snippet) {
        int last = Math.min(lines.size(), node.closing() - 1) - 1;
        while (lines.get(last).isBlank()) {
            last--;
        }
        return at(last, "", snippet);
    }

    ScriptLines with(Insertion insertion) {
        return new ScriptLines(Lists.<String>changed(
                lines,
                all -> all.addAll(
                        insertion.after() + 1,
                        CommandBuilder.plain(insertion.text()).lines().toList())));
    }

    /** An empty value takes the header away. */
    ScriptLines withHeader(YarnNode node, String name, String value) {
        int line = Optional.ofNullable(node.headers().get(name))
                        .map(YarnNode.Header::number)
                        .orElse(node.opening())
                - 1;
        return new ScriptLines(Lists.<String>changed(lines, all -> {
            if (node.headers().containsKey(name)) {
                all.remove(line);
            }
            if (!value.isEmpty()) {
                all.add(line, name + ": " + value);
            }
        }));
    }

    ScriptLines without(int first, int last) {
        return new ScriptLines(
                Lists.both(lines.subList(0, first), lines.subList(Math.min(lines.size(), last + 1), lines.size())));
    }

    /** The line with one more condition, which goes before its tags and comment. */
    static String guarded(String line, String condition) {
        Matcher guard = Pattern.compile("<<\\s*(once\\s*)?(?:if\\b(.*?))?>>").matcher(line);
        if (guard.find()) {
            String before = Objects.requireNonNullElse(guard.group(2), "").strip();
            return line.substring(0, guard.start()) + (guard.group(1) == null ? "<<if " : "<<once if ")
                    + (before.isEmpty()
                            ? ""
                            : (before.matches(".*(\\bx?or\\b|\\|\\||\\^).*") ? "(" + before + ")" : before) + " and ")
                    + condition + ">>" + line.substring(guard.end());
        }
        return line.replaceFirst("\\s*(?=\\s(?:#|//)|$)", Matcher.quoteReplacement(" <<if " + condition + ">>"));
    }
}
