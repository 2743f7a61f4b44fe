package delvekit.model.state;

import delvekit.model.content.item.ItemStack;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import java.util.List;

/**
 * Things that lie somewhere.
 *
 * @param id that of the container or the body that holds them; empty for what was put down
 */
public record LootPile(
        String id,
        boolean contained,
        @Default("0,0") Square at,
        @Range(min = 0, max = GameState.MOST_GOLD) int gold,
        List<ItemStack> items) {
    public LootPile holding(int coins, List<ItemStack> stacks) {
        return new LootPile(id, contained, at, coins, stacks);
    }

    public boolean isEmpty() {
        return gold == 0 && items.isEmpty();
    }
}
