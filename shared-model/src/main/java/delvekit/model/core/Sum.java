package delvekit.model.core;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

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
        return amount == 0 ? this : plus(of(label, amount));
    }

    public Sum plus(Sum other) {
        if (other.terms.isEmpty()) {
            return this;
        }
        List<Term> all = new ArrayList<>(terms.size() + other.terms.size());
        all.addAll(terms);
        for (int i = 0; i < other.terms.size(); i++) {
            if (other.terms.get(i).amount() != 0) {
                all.add(other.terms.get(i));
            }
        }
        return new Sum(List.copyOf(all));
    }

    /** Raised to a floor, with a term that says so. */
    public Sum atLeast(int floor) {
        return total() >= floor ? this : plus("to reach " + floor, floor - total());
    }

    public int total() {
        int total = 0;
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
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
