package delvekit.model.script;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What scripts remember between conversations. */
public record Story(List<Variable> variables, List<Visits> visits) {
    public record Variable(String name, Value value) {}

    public record Visits(String node, int count) {}

    public Story with(String name, Value value) {
        return new Story(
                Stream.concat(
                                variables.stream().filter(each -> !each.name().equals(name)),
                                Stream.of(new Variable(name, value)))
                        .sorted(Comparator.comparing(Variable::name))
                        .toList(),
                visits);
    }
}
