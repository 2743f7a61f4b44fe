package delvekit.model.script;

import java.util.Optional;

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
                a instanceof Value.Text text
                        ? Value.Text.checked(text.value() + b)
                        : Value.Amount.checked(a.asNumber() + b.asNumber());
            case SUBTRACT -> Value.Amount.checked(a.asNumber() - b.asNumber());
            case MULTIPLY -> Value.Amount.checked(a.asNumber() * b.asNumber());
            case DIVIDE -> Value.Amount.checked(a.asNumber() / b.asNumber());
            case REMAINDER -> Value.Amount.checked(a.asNumber() % b.asNumber());
        };
    }
}
