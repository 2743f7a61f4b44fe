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

    private final List<YarnNode> nodes = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private final Declarations declarations = new Declarations();
    private final Deque<SourceLine> rows = new ArrayDeque<>();
    private final List<SourceLine> spoken = new ArrayList<>();
    private final Map<String, Integer> alike = new HashMap<>();

    ScriptParser(String text) {
        List<String> lines = text.lines().toList();
        Optional<BadInput> conflict = Disk.conflictIn(text);
        IntStream.range(0, lines.size())
                .filter(i -> conflict.isEmpty() || !lines.get(i).matches("([<=>|])\\1{6}( .*)?"))
                .mapToObj(i -> new SourceLine(i + 1, lines.get(i)))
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

    List<YarnNode> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    List<Fault> faults() {
        return Collections.unmodifiableList(faults);
    }

    Declarations declarations() {
        return declarations;
    }

    /** The rows that are lines or options and have ids of their own, those with errors too. */
    List<SourceLine> spoken() {
        return spoken;
    }

    private void node(int lastLine) {
        int first = rows.element().number();
        Map<String, YarnNode.Header> headers = new LinkedHashMap<>();
        List<YarnNode.Header> whens = new ArrayList<>();
        for (SourceLine row : until("---")) {
            Matcher header = HEADER.matcher(row.content());
            if (header.matches()) {
                YarnNode.Header read = new YarnNode.Header(row.number(), header.group(2));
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
        YarnNode.Header title = headers.getOrDefault("title", new YarnNode.Header(first, ""));
        Optional<SourceLine> opening = Optional.ofNullable(rows.poll());
        List<SourceLine> body = until("===");
        Optional<SourceLine> closing = Optional.ofNullable(rows.poll());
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
                title.value() + whens.stream().map(YarnNode.Header::value).toList();
        String key = whens.isEmpty()
                ? title.value()
                : title.value() + "."
                        + Optional.ofNullable(headers.get("subtitle"))
                                .map(YarnNode.Header::value)
                                .orElseGet(() -> Ids.derive(conditions + alike.merge(conditions, 1, Integer::sum)));
        nodes.add(new YarnNode(
                title.value(),
                key,
                title.number(),
                opening.map(SourceLine::number).orElse(lastLine),
                closing.map(SourceLine::number).orElse(lastLine + 1),
                headers,
                whens.stream().map(this::guard).reduce(LineGuard::and),
                new BodyParser(key, YarnOneLinks.converted(body), declarations, faults).steps()));
    }

    private LineGuard guard(YarnNode.Header when) {
        try {
            if (when.value().isEmpty()) {
                throw new BadInput("This \"when\" has no expression. Write a condition, always, or once.");
            }
            return when.value().equals("always")
                    ? LineGuard.NONE
                    : LineGuard.read(when.value())
                            .orElseGet(() -> new LineGuard(List.of(ExpressionParser.parse(when.value())), false));
        } catch (BadInput bad) {
            fault(when.number(), bad.getMessage());
            return new LineGuard(List.of(Expression.Literal.FALSE), false);
        }
    }

    private void fault(int line, String message) {
        faults.add(new Fault("", line, message));
    }

    private List<SourceLine> until(String marker) {
        List<SourceLine> taken = new ArrayList<>();
        while (!rows.isEmpty() && !rows.element().content().startsWith(marker)) {
            taken.add(rows.remove());
        }
        return taken;
    }
}
