package delvekit.model.sheet;

import delvekit.model.core.Words;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A number together with its parts, which tooltips and the log show. */
public final class Sum {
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

    public static final Sum NOTHING = new Sum(null, null);

    // Most sums are only ever totalled, so each shares all its terms but the last with the one that it was made from.
    private final @Nullable Sum before;
    private final @Nullable Term last;
    private final int total;

    private Sum(@Nullable Sum before, @Nullable Term last) {
        this.before = before;
        this.last = last;
        total = (before == null ? 0 : before.total) + (last != null && last.counted() ? last.amount() : 0);
    }

    public static Sum of(Text label, int amount) {
        return NOTHING.plus(new Term(label, amount, true));
    }

    Sum plus(Term term) {
        return new Sum(this, term);
    }

    /** Adds a term, unless it is zero. */
    public Sum plus(Text label, int amount) {
        return amount == 0 ? this : plus(new Term(label, amount, true));
    }

    public Sum plus(Sum other) {
        if (other.before == null || other.last == null) {
            return this;
        }
        Sum rest = plus(other.before);
        return other.last.amount() == 0 ? rest : rest.plus(other.last);
    }

    public boolean isEmpty() {
        return last == null;
    }

    public List<Term> terms() {
        Deque<Term> all = new ArrayDeque<>();
        for (Sum sum = this; sum != null && sum.last != null; sum = sum.before) {
            all.addFirst(sum.last);
        }
        return List.copyOf(all);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sum sum && total == sum.total && terms().equals(sum.terms());
    }

    @Override
    public int hashCode() {
        return total;
    }

    /** Raised to a floor, with a term that says so. */
    public Sum atLeast(int floor) {
        return total() >= floor ? this : plus(SumTerm.TO_REACH.with(floor), floor - total());
    }

    public int total() {
        return total;
    }

    /** Each term, and what they come to. */
    public Text explained() {
        List<Term> terms = terms();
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
