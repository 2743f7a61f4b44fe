package delvekit.model.script;

import delvekit.model.core.BadInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The variables and enums that one script declares. */
public final class Declarations {
    private static final Pattern VARIABLE =
            Pattern.compile("(\\$[\\p{L}_][\\p{L}\\p{N}_]*)\\s*(?:=|\\bto\\b)(.*?)(?:\\s+as\\s+([\\p{L}\\p{N}_]+))?");
    private static final Pattern CASE = Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_]*)\\s*(?:=(.*))?");

    /** @param type as it is stated after {@code as}; often empty */
    public record Variable(String name, int number, Expression value, String type) {
        /** One that is worked out whenever it is read. */
        public boolean isSmart() {
            return !(value instanceof Expression.Literal || value instanceof Expression.Member);
        }
    }

    public record Enumeration(String name, int number, List<Value.Case> cases) {
        public Optional<Value.Case> named(String wanted) {
            return cases.stream().filter(each -> each.name().equals(wanted)).findFirst();
        }
    }

    private final List<Variable> variables = new ArrayList<>();
    private final List<Enumeration> enums = new ArrayList<>();

    public List<Variable> variables() {
        return Collections.unmodifiableList(variables);
    }

    public List<Enumeration> enums() {
        return Collections.unmodifiableList(enums);
    }

    void declare(SourceLine row) {
        Matcher parts = VARIABLE.matcher(row.argument());
        if (!parts.matches()) {
            throw new BadInput("A declaration needs a value. Write it like <<declare $name = false>>.");
        }
        variables.add(new Variable(
                parts.group(1),
                row.number(),
                ExpressionParser.parse(parts.group(2)),
                Objects.requireNonNullElse(parts.group(3), "")));
    }

    /** @param rows those between it and its {@code <<endenum>>} */
    void enumerate(SourceLine opening, List<SourceLine> rows, BiConsumer<SourceLine, String> faults) {
        String name = opening.argument();
        if (!name.matches("[\\p{L}_][\\p{L}\\p{N}_]*") || rows.isEmpty()) {
            throw new BadInput(
                    rows.isEmpty()
                            ? "An enum must not be empty. Give it a case, like <<case Apple>>."
                            : "An enum needs a name, like <<enum Food>>.");
        }
        List<Value.Case> cases = new ArrayList<>();
        boolean valued = rows.get(0).raw().matches(".*<<[^>]*=.*");
        for (SourceLine row : rows) {
            try {
                cases.add(caseOf(name, row, valued, cases));
            } catch (BadInput bad) {
                faults.accept(row, bad.getMessage());
            }
        }
        if (!cases.isEmpty()) {
            enums.add(new Enumeration(name, opening.number(), List.copyOf(cases)));
        }
    }

    private static Value.Case caseOf(String type, SourceLine row, boolean valued, List<Value.Case> earlier) {
        Matcher parts = CASE.matcher(row.argument());
        if (!parts.matches()) {
            throw new BadInput("Write it like <<case Apple>> or <<case Apple = 1>>.");
        }
        String name = parts.group(1);
        if (valued != (parts.group(2) != null)) {
            throw new BadInput("If one case of " + type + " has a raw value, all must. Give \"" + name
                    + "\" what the first has, or take them all away.");
        }
        Expression stated = valued
                ? ExpressionParser.parse(parts.group(2))
                : new Expression.Literal(new Value.Amount(earlier.size()));
        if (!(stated instanceof Expression.Literal literal) || literal.value() instanceof Value.Flag) {
            throw new BadInput("The raw value of \"" + name + "\" must be a constant number or string"
                    + (stated instanceof Expression.Member ? ", not another enum's case." : "."));
        }
        for (Value.Case other : earlier) {
            if (other.name().equals(name) || other.raw().equals(literal.value())) {
                throw new BadInput(type + " already has a case "
                        + (other.name().equals(name)
                                ? "\"" + name + "\". Rename one."
                                : "with the raw value " + literal.value() + ". Change one."));
            }
            if (!other.raw().type().equals(literal.value().type())) {
                throw new BadInput("The raw values of " + type
                        + " must be all numbers or all strings. Change that of \"" + name + "\".");
            }
        }
        return new Value.Case(type, name, literal.value());
    }
}
