package delvekit.model.script;

import delvekit.model.schema.Fault;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Cuts a Yarn file into nodes. */
final class ScriptParser {
    private static final Pattern HEADER = Pattern.compile("([\\w-]+)\\s*:\\s*(.*?)\\s*(//.*)?");
    private final List<Node> nodes = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private final Map<String, Expression> declarations = new TreeMap<>();
    private final Deque<Row> rows = new ArrayDeque<>();
    private final List<Row> spoken = new ArrayList<>();

    ScriptParser(String text) {
        List<String> lines = text.lines().toList();
        IntStream.range(0, lines.size())
                .mapToObj(i -> new Row(i + 1, lines.get(i)))
                .forEach(rows::add);
        while (!rows.isEmpty()) {
            if (rows.element().isEmpty() || rows.element().content().startsWith("#")) {
                rows.remove();
            } else {
                node();
            }
        }
    }

    List<Node> nodes() {
        return Collections.unmodifiableList(nodes);
    }

    List<Fault> faults() {
        return Collections.unmodifiableList(faults);
    }

    Map<String, Expression> declarations() {
        return Collections.unmodifiableMap(declarations);
    }

    /** The rows that are lines or options, those with errors too. */
    List<Row> spoken() {
        return spoken;
    }

    private void node() {
        int number = rows.element().number();
        String title = "";
        for (Row row : until("---")) {
            Matcher header = HEADER.matcher(row.content());
            if (header.matches() && header.group(1).equals("title")) {
                title = header.group(2);
                number = row.number();
            } else if (!header.matches() && !row.isEmpty()) {
                faults.add(new Fault(
                        "",
                        row.number(),
                        "This is outside any node. A node is \"title: Name\", then ---, its lines, and ===."));
            }
        }
        boolean opened = rows.poll() != null;
        List<Row> body = until("===");
        if (rows.poll() == null) {
            faults.add(new Fault(
                    "", number, opened ? "This node has no === at its end." : "This node has no --- after its title."));
        }
        body.stream().filter(row -> !row.isEmpty() && !row.isCommand()).forEach(spoken::add);
        if (title.matches("[\\p{L}_][\\p{L}\\p{N}_.]*")) {
            nodes.add(new Node(title, number, new BodyParser(title, body, declarations, faults).steps()));
        } else {
            faults.add(new Fault(
                    "",
                    number,
                    "A node needs a title of letters, digits and underscores, such as \"title: Gate_Guard\"."));
        }
    }

    private List<Row> until(String marker) {
        List<Row> taken = new ArrayList<>();
        while (!rows.isEmpty() && !rows.element().content().startsWith(marker)) {
            taken.add(rows.remove());
        }
        return taken;
    }
}
