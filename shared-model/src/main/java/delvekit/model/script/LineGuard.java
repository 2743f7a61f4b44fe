package delvekit.model.script;

import delvekit.model.core.Lists;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What must hold for a line, an option or a member of a group to be chosen. */
public record LineGuard(List<Expression> conditions, boolean once) {
    public static final LineGuard NONE = new LineGuard(List.of(), false);
    private static final Pattern FORM = Pattern.compile("(once\\b)?\\s*(?:(if\\b)(.*))?");

    /** Reads {@code if ...}, {@code once} or {@code once if ...}. */
    static Optional<LineGuard> read(String text) {
        Matcher form = FORM.matcher(text);
        return text.isEmpty() || !form.matches()
                ? Optional.empty()
                : Optional.of(new LineGuard(
                        form.group(2) == null ? List.of() : List.of(ExpressionParser.parse(form.group(3))),
                        form.group(1) != null));
    }

    LineGuard and(LineGuard other) {
        return new LineGuard(Lists.both(conditions, other.conditions), once || other.once);
    }

    /** Of several that hold, the most particular is the most salient. */
    public int complexity() {
        return (once ? 1 : 0)
                + conditions.size()
                + (int) conditions.stream()
                        .flatMap(Expression::flatten)
                        .filter(part -> part instanceof Expression.Operation operation
                                && operation.operator().binding() == Operator.AND.binding())
                        .count();
    }
}
