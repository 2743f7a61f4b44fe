package delvekit.model.script;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** All of a module's scripts, indexed by node title and line id. Of two that clash, the first holds. */
public final class Program {
    /** A step of a node, and the script that it is in. */
    public record Place(String script, Node node, int index) {
        public Step step() {
            return index < node.steps().size() ? node.steps().get(index) : new Step.Stop(node.number());
        }

        public Place at(int newIndex) {
            return new Place(script, node, newIndex);
        }

        public Place next() {
            return at(index + 1);
        }
    }

    private final Map<String, Place> nodes = new TreeMap<>();
    private final Map<String, Place> lines = new HashMap<>();
    private final Map<String, Expression> declarations = new HashMap<>();

    /** @param scripts by id, in order of precedence */
    public Program(Map<String, Script> scripts) {
        scripts.forEach((id, script) -> {
            script.declarations().forEach(declarations::putIfAbsent);
            for (Node node : script.nodes()) {
                Place start = new Place(id, node, 0);
                if (nodes.putIfAbsent(node.title(), start) == null) {
                    IntStream.range(0, node.steps().size())
                            .mapToObj(start::at)
                            .forEach(
                                    place -> place.step().lines().forEach(line -> lines.putIfAbsent(line.id(), place)));
                }
            }
        });
    }

    public Set<String> titles() {
        return Collections.unmodifiableSet(nodes.keySet());
    }

    public Optional<Place> start(String title) {
        return Optional.ofNullable(nodes.get(title));
    }

    public Optional<Place> line(String id) {
        return Optional.ofNullable(lines.get(id));
    }
    /** False for a line whose id an earlier line has: waiting on it would send the conversation there. */
    public boolean keeps(Place place, Line line) {
        return line(line.id())
                .filter(first -> first.index() == place.index()
                        && first.node().title().equals(place.node().title()))
                .isPresent();
    }

    Optional<Expression> declaration(String variable) {
        return Optional.ofNullable(declarations.get(variable));
    }

    /** Where a conversation stands: by id, or failing that by its node and text. */
    public Optional<Place> find(Conversation conversation) {
        return conversation.anchors().stream()
                .flatMap(id -> line(id).stream())
                .findFirst()
                .or(() -> start(conversation.node())
                        .flatMap(start -> IntStream.range(
                                        0, start.node().steps().size())
                                .mapToObj(start::at)
                                .filter(place -> place.step().lines().stream()
                                        .anyMatch(line -> line.source().equals(conversation.text())))
                                .findFirst()));
    }
}
