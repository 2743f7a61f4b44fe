package delvekit.model.script;

import delvekit.model.content.Proviso;
import delvekit.model.core.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads and works out the conditions on placed things. */
public final class Provisos {
    private Provisos() {}

    /** Throws {@link BadInput} for one that cannot be read. */
    public static Expression expression(Proviso proviso) {
        return proviso.isAlways() ? Expression.Literal.TRUE : ExpressionParser.parse(proviso.text());
    }

    /** As a script's step, so that it is checked and searched as scripts are. One that cannot be read goes to {@code faults}. */
    public static Optional<Step> step(Proviso proviso, Consumer<String> faults) {
        try {
            return proviso.isAlways() ? Optional.empty() : Optional.of(new Step.Skip(1, expression(proviso), 0));
        } catch (BadInput bad) {
            faults.accept(bad.getMessage());
            return Optional.empty();
        }
    }

    public static Optional<String> fault(Proviso proviso) {
        List<String> faults = new ArrayList<>();
        step(proviso, faults::add).ifPresent(step -> Builtin.Use.in(step, fault -> faults.add(fault.message())));
        return faults.stream().findFirst();
    }

    /** One with an error does not hold. */
    public static boolean holds(Proviso proviso, Expression.Scope story) {
        try {
            return expression(proviso).evaluate(story).asFlag();
        } catch (BadInput bad) {
            return false;
        }
    }
}
