package delvekit.model.core;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** A number together with its parts, which tooltips and the log show. */
public record Sum(List<Term> terms) {
    /** @param counted false for a bonus that a better one of the same type suppresses */
    public record Term(String label, int amount, boolean counted) {
        @Override
        public String toString() {
            return Words.signed(amount) + " " + label + (counted ? "" : " (does not stack)");
        }
    }

    public static final Sum NOTHING = new Sum(List.of());

    public static Sum of(String label, int amount) {
        return new Sum(List.of(new Term(label, amount, true)));
    }

    /** Adds a term, unless it is zero. */
    public Sum plus(String label, int amount) {
        return amount == 0 ? this : new Sum(Lists.plus(terms, new Term(label, amount, true)));
    }

    public Sum plus(Sum other) {
        if (other.terms.isEmpty()) {
            return this;
        }
        return new Sum(Stream.concat(terms.stream(), other.terms.stream().filter(term -> term.amount() != 0))
                .toList());
    }

    /** Raised to a floor, with a term that says so. */
    public Sum atLeast(int floor) {
        return plus("to reach " + floor, Math.max(0, floor - total()));
    }

    public int total() {
        int total = 0;
        for (Term term : terms) {
            total += term.counted() ? term.amount() : 0;
        }
        return total;
    }

    @Override
    public String toString() {
        return terms.isEmpty()
                ? "0"
                : terms.stream().map(Term::toString).collect(joining(", ")).replaceFirst("^\\+", "") + " = " + total();
    }
}
