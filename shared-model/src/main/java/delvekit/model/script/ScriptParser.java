package delvekit.model.script;

import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.schema.Fault;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts a Yarn file into nodes. */
final class ScriptParser {
    private static final Pattern HEADER = Pattern.compile("([\\p{L}\\p{N}_-]+)\\s*:\\s*(.*?)\\s*(//.*)?");

    private final List<Node> nodes = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private final Declarations declarations = new Declarations();
    private final Deque<Row> rows = new ArrayDeque<>();
    private final List<Row> spoken = new ArrayList<>();
    private final Map<String, Integer> alike = new HashMap<>();

    ScriptParser(String text) {
        List<String> lines = text.lines().toList();
        Optional<BadInput> conflict = Disk.conflictIn(text);
        IntStream.range(0, lines.size())
                .filter(i -> conflict.isEmpty() || !lines.get(i).matches("([<=>|])\\1{6}( .*)?"))
                .mapToObj(i -> new Row(i + 1, lines.get(i)))
                .forEach(rows::add);
        while (!rows.isEmpty()) {
            if (rows.element().isEmpty() || rows.element().content().startsWith("#")) {
                rows.remove();
            } else {
                node(lines.size());
            }
        }
        // Whatever else is wrong most likely follows from it.
        conflict.ifPresent(found -> {
            faults.clear();
            fault(found.line(), found.getMessage());
        });
    }

    List<Node> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    List<Fault> faults() {
        return Collections.unmodifiableList(faults);
    }

    Declarations declarations() {
        return declarations;
    }

    /** The rows that are lines or options and have ids of their own, those with errors too. */
    List<Row> spoken() {
        return spoken;
    }

    private void node(int lastLine) {
        int first = rows.element().number();
        Map<String, Node.Header> headers = new LinkedHashMap<>();
        List<Node.Header> whens = new ArrayList<>();
        for (Row row : until("---")) {
            Matcher header = HEADER.matcher(row.content());
            if (header.matches()) {
                Node.Header read = new Node.Header(row.number(), header.group(2));
                if (headers.putIfAbsent(header.group(1), read) != null
                        && header.group(1).equals("title")) {
                    fault(row.number(), "This node has a title already. Is the --- of the node above missing?");
                }
                Stream.of(read).filter(unused -> header.group(1).equals("when")).forEach(whens::add);
            } else if (!row.isEmpty()) {
                fault(
                        row.number(),
                        "This is outside any node. A node is \"title: Name\", then ---, its lines, and ===.");
            }
        }
        Node.Header title = headers.getOrDefault("title", new Node.Header(first, ""));
        Optional<Row> opening = Optional.ofNullable(rows.poll());
        List<Row> body = until("===");
        Optional<Row> closing = Optional.ofNullable(rows.poll());
        if (closing.isEmpty()) {
            fault(
                    title.number(),
                    opening.isPresent()
                            ? "This node has no === at its end. Add a line of ===."
                            : "This node has no body. Add --- after its title, then its lines, then ===.");
        }
        body.stream()
                .filter(row -> !row.isEmpty()
                        && !row.isCommand()
                        && row.tags().stream().noneMatch(tag -> tag.startsWith("shadow:")))
                .forEach(spoken::add);
        if (!title.value().matches("[\\p{L}_][\\p{L}\\p{N}_.]*")) {
            fault(
                    title.number(),
                    "A node needs a title of letters, digits and underscores, such as \"title: Gate_Guard\".");
            return;
        }
        String conditions =
                title.value() + whens.stream().map(Node.Header::value).toList();
        String key = whens.isEmpty()
                ? title.value()
                : title.value() + "."
                        + Optional.ofNullable(headers.get("subtitle"))
                                .map(Node.Header::value)
                                .orElseGet(() -> Ids.derive(conditions + alike.merge(conditions, 1, Integer::sum)));
        nodes.add(new Node(
                title.value(),
                key,
                title.number(),
                opening.map(Row::number).orElse(lastLine),
                closing.map(Row::number).orElse(lastLine + 1),
                headers,
                whens.stream().map(this::guard).reduce(Guard::and),
                new BodyParser(key, YarnOneLinks.converted(body), declarations, faults).steps()));
    }

    private Guard guard(Node.Header when) {
        try {
            if (when.value().isEmpty()) {
                throw new BadInput("This \"when\" has no expression. Write a condition, always, or once.");
            }
            return when.value().equals("always")
                    ? Guard.NONE
                    : Guard.read(when.value())
                            .orElseGet(() -> new Guard(List.of(ExpressionParser.parse(when.value())), false));
        } catch (BadInput bad) {
            fault(when.number(), bad.getMessage());
            return new Guard(List.of(Expression.Literal.FALSE), false);
        }
    }

    private void fault(int line, String message) {
        faults.add(new Fault("", line, message));
    }

    private List<Row> until(String marker) {
        List<Row> taken = new ArrayList<>();
        while (!rows.isEmpty() && !rows.element().content().startsWith(marker)) {
            taken.add(rows.remove());
        }
        return taken;
    }
}
