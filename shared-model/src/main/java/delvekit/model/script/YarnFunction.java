package delvekit.model.script;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;

/** The functions that Yarn itself has. The interpreter answers those about nodes. */
public enum YarnFunction {
    VISITED("B:S", "A node has run before"),
    VISITED_COUNT("N:S", "How many times a node has run"),
    HAS_ANY_CONTENT("B:S", "A node, or some member of a group, could run now"),
    STRING("S:*", "A value as text"),
    NUMBER("N:*", "A value as a number"),
    BOOL("B:*", "A value as true or false"),
    FORMAT_INVARIANT("S:N", "A number as text, the same in every language"),
    FORMAT("S:S*", "The text, with the value in place of {0}, or of a form such as {0:D3}, {0:0.00}, {0:N0} or {0:P0}"),
    RANDOM("N:", "A number from 0 to 1"),
    RANDOM_RANGE("N:NN", "A whole number from the first to the second"),
    RANDOM_RANGE_FLOAT("N:NN", "Any number from the first to the second"),
    DICE("N:N", "The roll of a die with so many sides"),
    MIN("N:NN", "The smaller"),
    MAX("N:NN", "The larger"),
    ROUND("N:N", "The nearest whole number"),
    ROUND_PLACES("N:NN", "Rounded to so many decimal places"),
    FLOOR("N:N", "Rounded down"),
    CEIL("N:N", "Rounded up"),
    INC("N:N", "The next whole number up"),
    DEC("N:N", "The next whole number down"),
    DECIMAL("N:N", "What follows the decimal point"),
    INT("N:N", "What comes before the decimal point");

    private static final Map<String, YarnFunction> BY_WORD =
            Arrays.stream(values()).collect(Collectors.toMap(YarnFunction::word, each -> each));

    private final String types;
    private final String help;

    /** @param types a letter for the result, then one for each parameter */
    YarnFunction(String types, String help) {
        this.types = types;
        this.help = help;
    }

    public static Optional<YarnFunction> named(String word) {
        return Optional.ofNullable(BY_WORD.get(word));
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String help() {
        return help;
    }

    public boolean isRandom() {
        return this == DICE || name().startsWith("RANDOM");
    }

    public boolean namesANode() {
        return compareTo(HAS_ANY_CONTENT) <= 0;
    }

    public Signature signature() {
        List<String> all = types.replace(":", "")
                .chars()
                .mapToObj(letter ->
                        letter == 'B' ? Value.BOOL : letter == 'N' ? Value.NUMBER : letter == 'S' ? Value.STRING : "")
                .toList();
        return new Signature(all.subList(1, all.size()), all.size() - 1, all.get(0));
    }

    /** @param chance from 0 up to 1 */
    public Value apply(List<Value> arguments, DoubleSupplier chance) {
        String text = arguments.isEmpty() ? "" : arguments.get(0).toString();
        return switch (this) {
            case STRING, FORMAT_INVARIANT -> new Value.Text(text);
            case FORMAT -> Value.Text.checked(FormatString.fill(text, arguments.get(1)));
            case BOOL ->
                arguments.get(0) instanceof Value.Amount amount
                        ? new Value.Flag(amount.value() != 0)
                        : new Value.Flag(Value.read(text).asFlag());
            case NUMBER ->
                arguments.get(0) instanceof Value.Flag flag
                        ? new Value.Amount(flag.value() ? 1 : 0)
                        : new Value.Amount(Value.read(text).asNumber());
            default ->
                Value.Amount.checked(calculate(
                        arguments.isEmpty() ? 0 : Value.Amount.operand(arguments.get(0)),
                        arguments.size() < 2 ? 0 : Value.Amount.operand(arguments.get(1)),
                        chance));
        };
    }

    private double calculate(double a, double b, DoubleSupplier chance) {
        return switch (this) {
            case RANDOM -> chance.getAsDouble();
            case RANDOM_RANGE -> a + Math.floor(chance.getAsDouble() * (Math.floor(b - a) + 1));
            case RANDOM_RANGE_FLOAT -> a + chance.getAsDouble() * (b - a);
            case DICE -> 1 + Math.floor(chance.getAsDouble() * Math.floor(a));
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            case ROUND -> Math.rint(a);
            case ROUND_PLACES -> Math.rint(a * Math.pow(10, (int) b)) / Math.pow(10, (int) b);
            case FLOOR -> Math.floor(a);
            case CEIL -> Math.ceil(a);
            case INC -> Math.floor(a) + 1;
            case DEC -> Math.ceil(a) - 1;
            case DECIMAL -> a % 1;
            case INT -> a - a % 1;
            default -> throw new IllegalStateException(this + " is not arithmetic");
        };
    }
}
