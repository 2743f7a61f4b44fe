package delvekit.model.script;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What scripts remember between conversations.
 *
 * @param seen how often each member of a group, and whatever happens only once, has been chosen
 * @param turn counts the waits so far, so that chance differs from one to the next
 */
@RecordBuilder
public record Story(List<Variable> variables, List<Visits> visits, List<Visits> seen, int turn)
        implements StoryBuilder.With {
    public static final Story NEW = new Story(List.of(), List.of(), List.of(), 0);

    public record Variable(String name, Value value) {}

    @RecordBuilder
    public record Visits(String node, int count) implements StoryVisitsBuilder.With {}

    public Story with(String name, Value value) {
        return new Story(
                Stream.concat(
                                variables.stream().filter(each -> !each.name().equals(name)),
                                Stream.of(new Variable(name, value)))
                        .sorted(Comparator.comparing(Variable::name))
                        .toList(),
                visits,
                seen,
                turn);
    }
}
