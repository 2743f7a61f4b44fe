package delvekit.model.script;

import java.util.List;

/** What scripts remember between conversations. */
public record Story(List<Variable> variables, List<Visits> visits) {
    public record Variable(String name, Value value) {}

    public record Visits(String node, int count) {}
}
