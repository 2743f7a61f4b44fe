package delvekit.model.script;

import delvekit.model.core.BadInput;
import delvekit.model.core.Words;

/** What a script's variable or expression holds. */
public sealed interface Value permits Value.Flag, Value.Amount, Value.Text {
    /** What a variable of the same type holds before it is set. */
    Value zero();

    default boolean asFlag() {
        throw new BadInput("Expected true or false, but found \"" + this + "\".");
    }

    default double asNumber() {
        throw new BadInput("Expected a number, but found \"" + this + "\".");
    }

    record Flag(boolean value) implements Value {
        @Override
        public Value zero() {
            return new Flag(false);
        }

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

        static Amount checked(double value) {
            if (Double.isNaN(value) || Math.abs(value) > LARGEST) {
                throw new BadInput("A number was divided by zero, or grew too large.");
            }
            return new Amount(value + 0.0); // Adding zero turns minus zero into zero.
        }

        @Override
        public Value zero() {
            return new Amount(0);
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
        public Value zero() {
            return new Text("");
        }

        @Override
        public String toString() {
            return value;
        }
    }
}
