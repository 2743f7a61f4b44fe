package delvekit.model.script;

import delvekit.model.core.Ids;
import delvekit.model.core.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A script as a writer sees it: without its {@code #line:} tags, which follow their lines through every edit. */
public final class TaggedText {
    /** Past this many pairs of changed lines, only unchanged ones keep their ids. */
    private static final int MOST_PAIRS = 2500;

    private final List<String> lines;
    /** One for each line, empty where it never had one. A line that is blank for a moment keeps its id. */
    private final List<String> ids;

    private TaggedText(List<String> lines, List<String> ids) {
        this.lines = lines;
        this.ids = ids;
    }

    public static TaggedText of(Script script) {
        List<String> lines = new ArrayList<>(split(script.text()));
        List<String> ids = new ArrayList<>(Collections.nCopies(lines.size(), ""));
        // An untagged line is given the id that saves already know it by.
        script.lines().stream()
                .filter(line -> line.tag("shadow").isEmpty())
                .forEach(line -> ids.set(line.number() - 1, line.id()));
        for (SourceLine row : new ScriptParser(script.text()).spoken()) {
            row.tag().ifPresent(tag -> {
                ids.set(row.number() - 1, tag);
                lines.set(row.number() - 1, SourceLine.TAG.matcher(row.raw()).replaceFirst(""));
            });
        }
        return new TaggedText(lines, ids);
    }

    public String visible() {
        return String.join("\n", lines);
    }

    /** The text after an edit. Reworded lines keep their ids; new and pasted ones get new ids. */
    public TaggedText edited(String visible) {
        List<String> after = split(visible);
        List<String> carried = new ArrayList<>(Collections.nCopies(after.size(), ""));
        int shortest = Math.min(lines.size(), after.size());
        int head = 0;
        for (; head < shortest && lines.get(head).equals(after.get(head)); head++) {
            carried.set(head, ids.get(head));
        }
        int tail = 1;
        for (;
                head + tail <= shortest && lines.get(lines.size() - tail).equals(after.get(after.size() - tail));
                tail++) {
            carried.set(after.size() - tail, ids.get(lines.size() - tail));
        }
        List<Integer> gone = new ArrayList<>(IntStream.rangeClosed(head, lines.size() - tail)
                .filter(i -> !ids.get(i).isEmpty())
                .boxed()
                .toList());
        List<Integer> come = new ArrayList<>(
                IntStream.rangeClosed(head, after.size() - tail).boxed().toList());
        gone.removeIf(old -> claim(
                old,
                come.stream()
                        .filter(i -> after.get(i).strip().equals(lines.get(old).strip()))
                        .findFirst(),
                come,
                carried));
        if ((long) gone.size() * come.size() <= MOST_PAIRS) {
            gone.forEach(old -> claim(
                    old,
                    come.stream()
                            .filter(i -> isOption(after.get(i)) == isOption(lines.get(old)) || come.size() == 1)
                            .min(Comparator.comparingInt(i -> Words.distance(lines.get(old), after.get(i)))),
                    come,
                    carried));
        }
        Set<String> seen = new HashSet<>();
        for (SourceLine row : new ScriptParser(visible).spoken()) {
            String id = carried.get(row.number() - 1);
            if (id.isEmpty() || !seen.add(id)) {
                carried.set(row.number() - 1, Ids.mint());
            }
        }
        return new TaggedText(after, carried);
    }

    private boolean claim(int old, Optional<Integer> match, List<Integer> unclaimed, List<String> carried) {
        match.ifPresent(index -> {
            carried.set(index, ids.get(old));
            unclaimed.remove(index);
        });
        return match.isPresent();
    }

    /** The script to store, with its tags in place. */
    public Script script() {
        List<String> tagged = new ArrayList<>(lines);
        for (SourceLine typed : new ScriptParser(visible()).spoken()) {
            SourceLine row = typed.tag().isEmpty()
                    ? typed
                    : new SourceLine(
                            typed.number(), SourceLine.TAG.matcher(typed.raw()).replaceAll(""));
            String id = ids.get(row.number() - 1);
            int end = row.rest().startsWith("//")
                    ? row.raw()
                            .substring(0, row.raw().length() - row.rest().length())
                            .stripTrailing()
                            .length()
                    : row.raw().length();
            tagged.set(
                    row.number() - 1,
                    row.raw().substring(0, end)
                            + (id.isEmpty() ? "" : " #line:" + id)
                            + row.raw().substring(end));
        }
        return new Script(String.join("\n", tagged));
    }

    /** With a tag on every line, of the id that it already goes by. */
    public static Script tagged(Script script) {
        return of(script).script();
    }

    /** A copy that can stand beside the original: its lines have new ids, and its nodes titles that are not taken. */
    public static Script copy(Script script, Predicate<String> titleTaken) {
        return fitted(script, titleTaken, id -> true);
    }

    /** Tagged, and with new titles and line ids in place of those that are taken. */
    public static Script fitted(Script script, Predicate<String> titleTaken, Predicate<String> idTaken) {
        Set<String> titles =
                script.nodes().stream().map(YarnNode::title).collect(Collectors.toCollection(TreeSet::new));
        TaggedText before = of(script);
        String text = before.visible();
        for (String title : List.copyOf(titles)) {
            if (titleTaken.test(title)) {
                String free = Ids.free(
                                title, id -> titleTaken.or(titles::contains).test(id.replace('-', '_')))
                        .replace('-', '_');
                titles.add(free);
                text = Mention.renamed(new Script(text), mention -> mention.is(Parameter.NODE, title), free)
                        .text();
            }
        }
        return new TaggedText(
                        split(text),
                        before.ids.stream()
                                .map(id -> !id.isEmpty() && idTaken.test(id) ? Ids.mint() : id)
                                .toList())
                .script();
    }

    /** The script with each of its visible lines changed in place, and keeping its id. */
    public Script reworded(List<String> visible) {
        return new TaggedText(visible, ids).script();
    }

    private static boolean isOption(String line) {
        return new SourceLine(0, line).isOption();
    }

    private static List<String> split(String text) {
        return List.of(text.split("\n", -1));
    }
}
