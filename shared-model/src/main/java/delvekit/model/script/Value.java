package delvekit.model.script;

import delvekit.model.core.BadInput;
import delvekit.model.core.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** What a script's variable or expression holds. */
public sealed interface Value permits Value.Flag, Value.Amount, Value.Text, Value.Case {
    String BOOL = "Bool";
    String NUMBER = "Number";
    String STRING = "String";

    /** What some text looks like: a number, true or false, or else itself. */
    static Value read(String text) {
        String word = text.strip();
        return word.matches("-?[0-9]{1,15}(\\.[0-9]+)?")
                ? new Amount(Double.parseDouble(word))
                : word.matches("(?i)true|false") ? new Flag(Boolean.parseBoolean(word)) : new Text(text);
    }

    static Value zeroOf(String type) {
        return type.equals(BOOL) ? new Flag(false) : type.equals(NUMBER) ? new Amount(0) : new Text("");
    }

    /** Bool, Number, String, or the name of an enum. */
    default String type() {
        return this instanceof Flag ? BOOL : this instanceof Amount ? NUMBER : STRING;
    }

    /** What a function is given for it. */
    default Value raw() {
        return this;
    }

    /** Cases are told by name, so that a save outlives a new case in the middle of an enum. */
    default boolean matches(Value other) {
        return (this instanceof Case one && other instanceof Case two)
                ? one.name().equals(two.name())
                : raw().equals(other.raw());
    }
    /** What a variable of the same type holds before it is set. */
    default Value zero() {
        return zeroOf(raw().type());
    }

    default boolean asFlag() {
        throw new BadInput("Expected true or false, but found \"" + this + "\".");
    }

    default double asNumber() {
        throw new BadInput("Expected a number, but found \"" + this + "\".");
    }

    record Flag(boolean value) implements Value {

        @Override
        public boolean asFlag() {
            return value;
        }

        @Override
        public String toString() {
            return value ? "True" : "False";
        }
    }

    record Amount(double value) implements Value {
        private static final double LARGEST = 1e15;

        /** Yarn's numbers have single precision, so that 0.1 + 0.2 is 0.3. A whole number is kept exactly, however large. */
        public Amount {
            value = value == Math.rint(value) || !Double.isFinite(value) ? value : shortest((float) value);
        }

        /** The decimal with the fewest digits that stands for a number. */
        private static double shortest(float single) {
            BigDecimal exact = new BigDecimal(single);
            for (int digits = 1; ; digits++) {
                BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
                if (rounded.floatValue() == single) {
                    return rounded.doubleValue();
                }
            }
        }

        /** As arithmetic takes it. */
        static double operand(Value number) {
            double value = number.asNumber();
            return value == Math.rint(value) ? value : (double) (float) value;
        }

        static Amount checked(double value) {
            if (Double.isNaN(value) || Math.abs(value) > LARGEST) {
                throw new BadInput("A number was divided by zero, or grew too large.");
            }
            return new Amount(value + 0.0); // Adding zero turns minus zero into zero.
        }

        @Override
        public double asNumber() {
            return value;
        }

        @Override
        public String toString() {
            return Words.number(value);
        }
    }

    record Text(String value) implements Value {
        private static final int LONGEST = 100_000;

        static Text checked(String value) {
            if (value.length() > LONGEST) {
                throw new BadInput("A text grew past the limit of " + LONGEST + " characters.");
            }
            return new Text(value);
        }

        @Override
        public String toString() {
            return value;
        }
    }

    record Case(String enumeration, String name, @Override Value raw) implements Value {
        @Override
        public String type() {
            return enumeration;
        }

        @Override
        public String toString() {
            return raw.toString();
        }
    }
}
