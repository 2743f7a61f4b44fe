package delvekit.model.sheet;

import delvekit.model.core.Words;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A number together with its parts, which tooltips and the log show. */
public record Sum(List<Term> terms) {
    /** @param counted false for a bonus that a better one of the same type suppresses */
    public record Term(Text label, int amount, boolean counted) {
        public Text explained() {
            return explained(Words.signed(amount));
        }

        private Text explained(String number) {
            Text term = Text.concat(number, " ", label);
            return counted ? term : SumTerm.DOES_NOT_STACK.with(term);
        }
    }

    public static final Sum NOTHING = new Sum(List.of());

    public static Sum of(Text label, int amount) {
        return new Sum(List.of(new Term(label, amount, true)));
    }

    /** Adds a term, unless it is zero. */
    public Sum plus(Text label, int amount) {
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
        return total() >= floor ? this : plus(SumTerm.TO_REACH.with(floor), floor - total());
    }

    public int total() {
        int total = 0;
        for (int i = 0; i < terms.size(); i++) {
            Term term = terms.get(i);
            total += term.counted() ? term.amount() : 0;
        }
        return total;
    }

    /** Each term, and what they come to. */
    public Text explained() {
        return terms.isEmpty()
                ? Text.of("0")
                : Text.concat(
                        IntStream.range(0, terms.size())
                                .mapToObj(i -> i == 0
                                        ? terms.get(0)
                                                .explained(Integer.toString(
                                                        terms.get(0).amount()))
                                        : terms.get(i).explained())
                                .collect(Text.joining(", ")),
                        " = ",
                        total());
    }

    @Override
    public String toString() {
        return explained().toString();
    }
}
