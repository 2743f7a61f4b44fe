package delvekit.model.script;

import delvekit.model.core.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where a line of script names something. They are found in the text itself, so that renaming, completion and go to definition
 * all work on a line that is unfinished.
 *
 * @param sort empty for the name of a command or function
 * @param before the argument before it, which says whose stage or ability it is; for a name, {@code <<} or nothing
 */
public record Mention(int start, int end, Optional<Parameter> sort, String name, String before) {
    private static final Pattern CODE = Pattern.compile("\\\\.|//.*|(<<(?:" + ExpressionParser.STRING
            + "|(?!>>).)*+)|(\\{(?:" + ExpressionParser.STRING + "|[^}])*+)");
    private static final Pattern HEADER = Pattern.compile("\\s*(title|when)\\s*:\\s*([^/]*?)\\s*(//.*)?");
    private static final Pattern WORD = Pattern.compile("\\{[^}]*}?|\"([^\"]*)\"?|[^\\s{\"]+");
    private static final Pattern TERM = Pattern.compile(
            "\"((?:[^\"\\\\]|\\\\.)*+)\"?|(\\$[\\p{L}\\p{N}_]*)|([\\p{L}_][\\p{L}\\p{N}_]*)(\\s*\\()?|[,)]");

    private static final Pattern SPEAKER = Pattern.compile("\\s*+(?:[-=]>)?\\s*+((?:(?!<<|//)[^:\\\\\\[{#])+?)\\s*:.+");
    /** What stands for the argument before a speaker's name. */
    private static final String SPEAKING = ":";

    /** Those in a line's code, and its speaker. */
    public static List<Mention> withSpeaker(String line, boolean header) {
        Matcher spoken = SPEAKER.matcher(line);
        return !header && spoken.matches()
                ? Lists.plus(
                        inLine(line, false),
                        new Mention(
                                spoken.start(1), spoken.end(1), Optional.of(Parameter.WHO), spoken.group(1), SPEAKING))
                : inLine(line, header);
    }

    /** For each line of a script, with its speaker. */
    public static List<List<Mention>> in(Script script) {
        List<String> lines = List.of(script.text().split("\n", -1));
        BitSet headers = headers(lines);
        return IntStream.range(0, lines.size())
                .mapToObj(i -> withSpeaker(lines.get(i), headers.get(i)))
                .toList();
    }

    /** @param header whether the line is above a node's {@code ---} */
    public static List<Mention> inLine(String line, boolean header) {
        List<Mention> found = new ArrayList<>();
        Matcher named = HEADER.matcher(line);
        if (header && named.matches() && named.group(1).equals("title")) {
            found.add(new Mention(named.start(2), named.end(2), Optional.of(Parameter.NODE), named.group(2), ""));
        } else if (header && line.matches("\\s*when\\s*:.*")) {
            inExpression(line, line.indexOf(':') + 1, line.length(), found);
        }
        for (Matcher code = CODE.matcher(header ? "" : line); code.find(); ) {
            if (code.group(1) != null) {
                inCommand(line, code.start() + 2, code.end(), found);
            } else if (code.group(2) != null) {
                inExpression(line, code.start() + 1, code.end(), found);
            }
        }
        return found;
    }

    public static List<Mention> inExpression(String text) {
        List<Mention> found = new ArrayList<>();
        inExpression(text, 0, text.length(), found);
        return found;
    }

    /** For each line of a file, whether it is above a node's {@code ---}. */
    public static BitSet headers(List<String> lines) {
        BitSet headers = new BitSet();
        boolean above = true;
        for (int i = 0; i < lines.size(); i++) {
            headers.set(i, above);
            above = above != lines.get(i).stripLeading().startsWith(above ? "---" : "===");
        }
        return headers;
    }

    private static void inCommand(String line, int start, int end, List<Mention> found) {
        List<MatchResult> words =
                WORD.matcher(line).region(start, end).results().toList();
        if (words.isEmpty()) {
            return;
        }
        String command = words.get(0).group().replaceFirst("[^\\p{L}\\p{N}_].*", "");
        found.add(new Mention(
                words.get(0).start(), words.get(0).start() + command.length(), Optional.empty(), command, "<<"));
        if (command.matches("if|elseif|set|declare|once|call|case")) {
            inExpression(line, words.get(0).start() + command.length(), end, found);
            return;
        }
        List<Parameter> parameters = command.matches("jump|detour")
                ? List.of(Parameter.NODE)
                : Builtin.command(command).map(Builtin::parameters).orElse(List.of());
        for (int i = 1; i < words.size(); i++) {
            MatchResult word = words.get(i);
            int group = word.group(1) == null ? 0 : 1;
            if (word.group().startsWith("{")) {
                inExpression(line, word.start() + 1, word.end(), found);
            } else if (i <= parameters.size()) {
                found.add(argument(
                        word.start(group),
                        word.end(group),
                        parameters.get(i - 1),
                        word.group(group),
                        words.get(i - 1).group().replace("\"", "")));
            }
        }
    }

    /** Of a group of creatures, it is the encounter or the faction that is mentioned. */
    private static Mention argument(int start, int end, Parameter sort, String name, String before) {
        return CreatureGroup.named(name)
                .filter(unused -> sort == Parameter.WHO || sort == Parameter.PLACE)
                .map(group ->
                        new Mention(end - group.id().length(), end, Optional.of(group.sort()), group.id(), before))
                .orElse(new Mention(start, end, Optional.of(sort), name, before));
    }

    private static void inExpression(String line, int start, int end, List<Mention> found) {
        Deque<Parameter> awaited = new ArrayDeque<>();
        String before = "";
        for (Matcher term = TERM.matcher(line).region(start, end); term.find(); ) {
            if (term.group(2) != null) {
                found.add(new Mention(term.start(), term.end(), Optional.of(Parameter.VARIABLE), term.group(), ""));
            } else if (term.group(3) != null) {
                String word = term.group(3);
                found.add(new Mention(term.start(3), term.end(3), Optional.empty(), word, ""));
                awaited.clear();
                awaited.addAll(
                        YarnFunction.named(word)
                                        .filter(YarnFunction::namesANode)
                                        .isPresent()
                                ? List.of(Parameter.NODE)
                                : Builtin.function(word)
                                        .map(Builtin::parameters)
                                        .orElse(List.of()));
            } else if (term.group(1) != null && !awaited.isEmpty()) {
                found.add(argument(term.start(1), term.end(1), awaited.element(), term.group(1), before));
                before = term.group(1);
            } else if (term.group().equals(",")) {
                awaited.poll();
            } else if (term.group().equals(")")) {
                awaited.clear();
            }
        }
    }

    /** The text with each mention that passes a test spelt anew. */
    public static String renamed(String text, List<Mention> mentions, Predicate<Mention> which, String name) {
        StringBuilder changed = new StringBuilder(text);
        mentions.stream()
                .filter(which)
                .sorted(Comparator.comparingInt(Mention::start).reversed())
                .forEach(mention -> changed.replace(mention.start, mention.end, mention.spelt(text, name)));
        return changed.toString();
    }

    public static Script renamed(Script script, Predicate<Mention> which, String name) {
        List<String> lines = List.of(script.text().split("\n", -1));
        BitSet headers = headers(lines);
        return new Script(IntStream.range(0, lines.size())
                .mapToObj(i -> renamed(lines.get(i), withSpeaker(lines.get(i), headers.get(i)), which, name))
                .collect(Collectors.joining("\n")));
    }

    public boolean is(Parameter wanted, String id) {
        return sort.equals(Optional.of(wanted)) && name.equals(id);
    }

    /** A creature's name may hold what a script would take for code. */
    private String spelt(String text, String newName) {
        return before.equals(SPEAKING)
                ? Script.escaped(newName).replace(":", "\\:")
                : newName.contains(" ") && !text.startsWith("\"", start - 1) ? "\"" + newName + "\"" : newName;
    }

    /** Whether it is a place where a script may name a creature. */
    public boolean couldBeACreature() {
        return sort.filter(found -> found == Parameter.WHO || found == Parameter.PLACE)
                .isPresent();
    }

    public boolean isSpeaker() {
        return before.equals(SPEAKING);
    }
}
