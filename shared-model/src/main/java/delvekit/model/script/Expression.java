package delvekit.model.script;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Something that a script works out. */
public sealed interface Expression
        permits Expression.Literal, Expression.Variable, Expression.Call, Expression.Operation, Expression.Template {

    interface Scope {
        Optional<Value> variable(String name);

        Value call(String function, List<Value> arguments);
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
        static final Expression TRUE = new Literal(new Value.Flag(true));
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

    record Call(String function, List<Expression> parts) implements Expression {
        @Override
        public Value evaluate(Scope scope) {
            return scope.call(
                    function, parts.stream().map(part -> part.evaluate(scope)).toList());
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
            Value b = right.evaluate(scope);
            // A variable that was never declared or set takes its type from what it meets.
            boolean arithmetic =
                    operator.needsNumbers() || (operator == Operator.ADD && unset(left, scope) && unset(right, scope));
            Value zero = arithmetic ? new Value.Amount(0) : unset(left, scope) ? b.zero() : a.zero();
            return operator.apply(unset(left, scope) ? zero : a, unset(right, scope) ? zero : b);
        }

        private static boolean unset(Expression operand, Scope scope) {
            return operand instanceof Variable variable
                    && scope.variable(variable.name()).isEmpty();
        }
    }

    /** Text with values filled in. What is filled in stays text: it is never read as script. */
    record Template(List<Expression> parts) implements Expression {
        @Override
        public Value evaluate(Scope scope) {
            return new Value.Text(
                    parts.stream().map(part -> part.evaluate(scope).toString()).collect(joining()));
        }

        /** The text, if nothing has to be filled in. */
        public Optional<String> fixed() {
            return parts.stream().allMatch(Literal.class::isInstance)
                    ? Optional.of(parts.stream()
                            .map(part -> ((Literal) part).value().toString())
                            .collect(joining()))
                    : Optional.empty();
        }
    }
}
