package delvekit.model.state;

import delvekit.model.schema.Range;
import java.util.List;
import java.util.OptionalInt;

/** How a tester has fixed chance.
 * @param luck what the checks and draws in one command's scripts give, in turn, the last standing for the rest: above 10 passes a check, and 1 to 20 span a draw's range. With none, the dice decide
 * @param calm no wandering encounter comes */
public record DiceOverrides(
        @Range(min = 1, max = DiceOverrides.BEST) List<Integer> luck, boolean calm) {
    public static final int BEST = 20;
    public static final DiceOverrides NONE = new DiceOverrides(List.of(), false);

    /** @param index from 0 */
    public OptionalInt face(int index) {
        return luck.isEmpty() ? OptionalInt.empty() : OptionalInt.of(luck.get(Math.min(index, luck.size() - 1)));
    }
}
