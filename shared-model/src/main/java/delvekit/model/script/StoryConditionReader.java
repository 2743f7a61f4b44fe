package delvekit.model.script;

import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.core.Caches;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads and works out the conditions on placed things. */
public final class StoryConditionReader {
    /** Those of a map are worked out after every command. */
    private static final Map<String, Expression> PARSED = Caches.bounded(4096);

    private StoryConditionReader() {}

    /** Throws {@link BadInput} for one that cannot be read. */
    public static Expression expression(StoryCondition storyCondition) {
        return storyCondition.isAlways()
                ? Expression.Literal.TRUE
                : PARSED.computeIfAbsent(storyCondition.text(), ExpressionParser::parse);
    }

    /** As a script's step, so that it is checked and searched as scripts are. One that cannot be read goes to {@code faults}. */
    public static Optional<Instruction> step(StoryCondition storyCondition, Consumer<String> faults) {
        try {
            return storyCondition.isAlways()
                    ? Optional.empty()
                    : Optional.of(new Instruction.Skip(1, expression(storyCondition), 0));
        } catch (BadInput bad) {
            faults.accept(bad.getMessage());
            return Optional.empty();
        }
    }

    public static Optional<String> fault(StoryCondition storyCondition) {
        List<String> faults = new ArrayList<>();
        step(storyCondition, faults::add).ifPresent(step -> Builtin.Use.in(step, fault -> faults.add(fault.message())));
        return faults.stream().findFirst();
    }

    /** One with an error does not hold. */
    public static boolean holds(StoryCondition storyCondition, Expression.Scope story) {
        try {
            return expression(storyCondition).evaluate(story).asFlag();
        } catch (BadInput bad) {
            return false;
        }
    }
}
