package delvekit.model.rules;

import delvekit.model.content.Proviso;
import delvekit.model.core.BadInput;
import delvekit.model.script.Expression;
import delvekit.model.script.Provisos;
import delvekit.model.script.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Explains to a tester why a condition on the story does not hold. */
public final class UnmetConditions {
    private UnmetConditions() {}

    /** A condition, and what its parts are just now. */
    static String why(Proviso proviso, Expression.Scope story) {
        return proviso.text().strip()
                + Provisos.fault(proviso)
                        .map(fault -> ", which has an error. " + fault)
                        .orElseGet(() -> Optional.of(values(List.of(Provisos.expression(proviso)), story))
                                        .filter(values -> !values.isEmpty())
                                        .map(values -> ", but " + values)
                                        .orElse("")
                                + ".");
    }

    static String values(List<Expression> conditions, Expression.Scope story) {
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
                                                                    : Variables.written(value))
                                                            .collect(Collectors.joining(", ", "(", ")"))
                                            : "")
                            .transform(name ->
                                    name.isEmpty() ? "" : name + " is " + Variables.written(part.evaluate(story))))
                    .filter(text -> !text.isEmpty())
                    .distinct()
                    .collect(Collectors.joining(" and "));
        } catch (BadInput bad) {
            return "it cannot be worked out (" + bad.getMessage() + ")";
        }
    }
}
