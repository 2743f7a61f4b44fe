package delvekit.model.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A number and, when someone wants to know why, the terms that made it. */
public final class Score {
    /** @param factor it multiplies what came before, rather than adding to it */
    public record Term(String label, double amount, boolean factor) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, factor ? "× %.2f  %s" : "%+.2f  %s", amount, label);
        }
    }

    private final @Nullable List<Term> terms;
    private double total;

    Score(boolean explained) {
        terms = explained ? new ArrayList<>() : null;
    }

    public double total() {
        return total;
    }

    public List<Term> terms() {
        return terms == null ? List.of() : List.copyOf(terms);
    }

    Score plus(String label, double amount) {
        return plus(() -> label, amount);
    }

    Score plus(Supplier<String> label, double amount) {
        if (terms != null && amount != 0) {
            terms.add(new Term(label.get(), amount, false));
        }
        total += amount;
        return this;
    }

    Score times(String label, double factor) {
        if (terms != null && factor != 1) {
            terms.add(new Term(label, factor, true));
        }
        total *= factor;
        return this;
    }
}
