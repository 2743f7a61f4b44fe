package delvekit.model.sheet;

import delvekit.model.content.BonusType;
import delvekit.model.text.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Adds up typed bonuses. A suppressed one stays in the sum, uncounted, so that people can see why it does nothing. */
final class BonusStacking {
    private final List<Sum.Term> terms = new ArrayList<>();
    private final Map<BonusType, Integer> best = new EnumMap<>(BonusType.class);

    private final Map<BonusType, Integer> worst = new EnumMap<>(BonusType.class);

    void add(Text source, BonusType type, int amount) {
        boolean counted = true;
        if (amount != 0 && !type.stacks()) {
            Map<BonusType, Integer> leaders = amount > 0 ? best : worst;
            Integer rival = leaders.get(type);
            counted = rival == null
                    || Math.abs(amount) > Math.abs(terms.get(rival).amount());
            if (counted && rival != null) {
                terms.set(
                        rival,
                        new Sum.Term(terms.get(rival).label(), terms.get(rival).amount(), false));
            }
            if (counted) {
                leaders.put(type, terms.size());
            }
        }
        if (amount != 0) {
            terms.add(new Sum.Term(source, amount, counted));
        }
    }

    Sum sum() {
        return new Sum(List.copyOf(terms));
    }
}
