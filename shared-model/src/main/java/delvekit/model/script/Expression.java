package delvekit.model.script;

import delvekit.model.core.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Something that a script works out. */
public sealed interface Expression
        permits Expression.Literal,
                Expression.Variable,
                Expression.Member,
                Expression.Call,
                Expression.Not,
                Expression.Operation,
                Expression.Filled,
                Expression.Template {
    interface Scope {
        Optional<Value> variable(String name);

        Value call(String function, List<Value> arguments);

        /** @param type empty where the script leaves it to be inferred */
        default Value member(String type, String name) {
            throw new BadInput("There is no enum with the case " + name + ".");
        }
    }

    Value evaluate(Scope scope);

    default List<Expression> parts() {
        return List.of();
    }

    /** This expression and all those within it. */
    default Stream<Expression> flatten() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(Expression::flatten));
    }

    record Literal(Value value) implements Expression {
        public static final Expression TRUE = new Literal(new Value.Flag(true));
        static final Expression FALSE = new Literal(new Value.Flag(false));

        @Override
        public Value evaluate(Scope scope) {
            return value;
        }
    }

    record Variable(String name) implements Expression {
        @Override
        public Value evaluate(Scope scope) {
            return scope.variable(name).orElse(new Value.Flag(false));
        }
    }

    /** A case of an enum: {@code Food.Apple}, or {@code .Apple}. */
    record Member(String type, String name) implements Expression {
        @Override
        public Value evaluate(Scope scope) {
            return scope.member(type, name);
        }
    }

    record Call(String function, List<Expression> parts) implements Expression {
        @Override
        public Value evaluate(Scope scope) {
            return scope.call(
                    function,
                    parts.stream().map(part -> part.evaluate(scope).raw()).toList());
        }
    }

    record Not(Expression operand) implements Expression {
        @Override
        public List<Expression> parts() {
            return List.of(operand);
        }

        @Override
        public Value evaluate(Scope scope) {
            return new Value.Flag(!operand.evaluate(scope).asFlag());
        }
    }

    record Operation(Operator operator, Expression left, Expression right) implements Expression {
        @Override
        public List<Expression> parts() {
            return List.of(left, right);
        }

        @Override
        public Value evaluate(Scope scope) {
            Value a = left.evaluate(scope);
            // What is already decided rolls no further dice.
            if ((operator == Operator.AND || operator == Operator.OR) && a.asFlag() == (operator == Operator.OR)) {
                return a;
            }
            Value b = right.evaluate(scope);
            // A variable that no script knows, as in a placed thing's condition, takes its type from what it meets.
            Value zero = operator.needsNumbers() ? new Value.Amount(0) : unset(left, scope) ? b.zero() : a.zero();
            return operator.apply(unset(left, scope) ? zero : a, unset(right, scope) ? zero : b);
        }

        private static boolean unset(Expression operand, Scope scope) {
            return operand instanceof Variable variable
                    && scope.variable(variable.name()).isEmpty();
        }
    }

    /** A part of a text that is filled in or escaped. It stays text: it is never read as script or markup. */
    record Filled(Expression value) implements Expression {
        @Override
        public List<Expression> parts() {
            return List.of(value);
        }

        @Override
        public Value evaluate(Scope scope) {
            return value.evaluate(scope);
        }
    }

    record Template(List<Expression> parts) implements Expression {
        /** Stands for what is only known as the script runs. */
        public static final String UNKNOWN = "\u0001";

        @Override
        public Value evaluate(Scope scope) {
            return new Value.Text(
                    parts.stream().map(part -> part.evaluate(scope).toString()).collect(Collectors.joining()));
        }

        /** As far as it can be told without running. */
        public String outline() {
            return parts.stream()
                    .map(part -> (part instanceof Filled filled ? filled.value() : part) instanceof Literal literal
                            ? literal.value().toString()
                            : UNKNOWN)
                    .collect(Collectors.joining());
        }

        /** The text, if nothing has to be worked out. */
        public Optional<String> fixed() {
            return Optional.of(outline()).filter(text -> !text.contains(UNKNOWN));
        }
    }
}
