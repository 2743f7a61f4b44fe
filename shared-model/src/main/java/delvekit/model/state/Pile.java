package delvekit.model.state;

import delvekit.model.content.Stack;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import java.util.List;

/**
 * Things that lie somewhere.
 *
 * @param id that of the container or the body that holds them; empty for what was put down
 */
public record Pile(
        String id,
        boolean contained,
        @Default("0,0") Square at,
        @Range(min = 0, max = GameState.MOST_GOLD) int gold,
        List<Stack> items) {
    public Pile holding(int coins, List<Stack> stacks) {
        return new Pile(id, contained, at, coins, stacks);
    }

    public boolean isEmpty() {
        return gold == 0 && items.isEmpty();
    }
}
