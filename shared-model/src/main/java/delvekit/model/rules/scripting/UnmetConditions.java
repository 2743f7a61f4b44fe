package delvekit.model.rules.scripting;

import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.script.Expression;
import delvekit.model.script.StoryConditionReader;
import delvekit.model.script.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Explains to a tester why a condition on the story does not hold. */
public final class UnmetConditions {
    private UnmetConditions() {}

    /** A condition, and what its parts are just now. */
    public static String why(StoryCondition storyCondition, Expression.Scope story) {
        return storyCondition.text().strip()
                + StoryConditionReader.fault(storyCondition)
                        .map(fault -> ", which has an error. " + fault)
                        .orElseGet(() ->
                                Optional.of(values(List.of(StoryConditionReader.expression(storyCondition)), story))
                                                .filter(values -> !values.isEmpty())
                                                .map(values -> ", but " + values)
                                                .orElse("")
                                        + ".");
    }

    public static String values(List<Expression> conditions, Expression.Scope story) {
        try {
            return conditions.stream()
                    .flatMap(Expression::flatten)
                    .map(part -> (part instanceof Expression.Variable variable
                                    ? variable.name()
                                    : part instanceof Expression.Call call
                                            ? call.function()
                                                    + call.parts().stream()
                                                            .map(each -> each.evaluate(story))
                                                            .map(value -> value instanceof Value.Text
                                                                    ? "\"" + value + "\""
                                                                    : StoryVariables.written(value))
                                                            .collect(Collectors.joining(", ", "(", ")"))
                                            : "")
                            .transform(name ->
                                    name.isEmpty() ? "" : name + " is " + StoryVariables.written(part.evaluate(story))))
                    .filter(text -> !text.isEmpty())
                    .distinct()
                    .collect(Collectors.joining(" and "));
        } catch (BadInput bad) {
            return "it cannot be worked out (" + bad.getMessage() + ")";
        }
    }
}
