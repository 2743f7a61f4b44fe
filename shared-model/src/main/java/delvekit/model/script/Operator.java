package delvekit.model.script;

import java.util.Optional;
import java.util.function.DoubleBinaryOperator;

/** Yarn's binary operators, with their spellings and how tightly they bind. */
public enum Operator {
    AND(0, "and &&"),
    OR(0, "or ||"),
    XOR(0, "xor ^"),
    EQUAL(1, "== is eq"),
    UNEQUAL(1, "!= neq"),
    LESS(2, "< lt"),
    AT_MOST(2, "<= lte"),
    MORE(2, "> gt"),
    AT_LEAST(2, ">= gte"),
    ADD(3, "+"),
    SUBTRACT(3, "-"),
    MULTIPLY(4, "*"),
    DIVIDE(4, "/"),
    REMAINDER(4, "%");

    static final int TIGHTEST = 4;
    private final int binding;
    private final String spellings;

    Operator(int binding, String spellings) {
        this.binding = binding;
        this.spellings = " " + spellings + " ";
    }

    static Optional<Operator> spelt(String token) {
        for (Operator operator : values()) {
            if (!token.isEmpty() && operator.spellings.contains(" " + token + " ")) {
                return Optional.of(operator);
            }
        }
        return Optional.empty();
    }

    String spelling() {
        return "\"" + spellings.strip().replaceFirst(" .*", "") + "\"";
    }

    int binding() {
        return binding;
    }

    public boolean compares() {
        return binding == EQUAL.binding || binding == LESS.binding;
    }

    boolean needsNumbers() {
        return binding >= LESS.binding && this != ADD;
    }

    Value apply(Value a, Value b) {
        return switch (this) {
            case AND -> new Value.Flag(a.asFlag() && b.asFlag());
            case OR -> new Value.Flag(a.asFlag() || b.asFlag());
            case XOR -> new Value.Flag(a.asFlag() != b.asFlag());
            case EQUAL -> new Value.Flag(a.matches(b));
            case UNEQUAL -> new Value.Flag(!a.matches(b));
            case LESS -> new Value.Flag(a.asNumber() < b.asNumber());
            case AT_MOST -> new Value.Flag(a.asNumber() <= b.asNumber());
            case MORE -> new Value.Flag(a.asNumber() > b.asNumber());
            case AT_LEAST -> new Value.Flag(a.asNumber() >= b.asNumber());
            case ADD ->
                a instanceof Value.Text text ? Value.Text.checked(text.value() + b) : calculate(a, b, Double::sum);
            case SUBTRACT -> calculate(a, b, (x, y) -> x - y);
            case MULTIPLY -> calculate(a, b, (x, y) -> x * y);
            case DIVIDE -> calculate(a, b, (x, y) -> x / y);
            case REMAINDER -> calculate(a, b, (x, y) -> x % y);
        };
    }

    private static Value calculate(Value a, Value b, DoubleBinaryOperator operation) {
        return Value.Amount.checked(operation.applyAsDouble(Value.Amount.operand(a), Value.Amount.operand(b)));
    }
}
