package delvekit.model.sheet;

import delvekit.model.content.BonusType;
import delvekit.model.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Adds up typed bonuses. A suppressed one stays in the sum, uncounted, so that people can see why it does nothing. */
final class BonusStacking {
    private final List<Sum.Term> terms = new ArrayList<>();
    private final List<BonusType> types = new ArrayList<>();

    void add(Text source, BonusType type, int amount) {
        if (amount == 0) {
            return;
        }
        boolean counted = true;
        for (int i = 0; i < terms.size() && !type.stacks(); i++) {
            Sum.Term rival = terms.get(i);
            if (types.get(i) == type && rival.counted() && (rival.amount() > 0) == (amount > 0)) {
                counted = Math.abs(amount) > Math.abs(rival.amount());
                terms.set(i, new Sum.Term(rival.label(), rival.amount(), !counted));
            }
        }
        terms.add(new Sum.Term(source, amount, counted));
        types.add(type);
    }

    Sum sum() {
        Sum sum = Sum.NOTHING;
        for (int i = 0; i < terms.size(); i++) {
            sum = sum.plus(terms.get(i));
        }
        return sum;
    }
}
