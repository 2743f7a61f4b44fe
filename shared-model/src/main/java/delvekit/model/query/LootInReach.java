package delvekit.model.query;

import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.state.GameState;
import delvekit.model.state.LootPile;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.World;
import java.util.List;

/** What lies in containers, on bodies and on the ground. */
public final class LootInReach {
    /** Outside a fight, everything loose within this many feet is gathered at once. */
    public static final int NEARBY = 30;

    private LootInReach() {}

    /** Those on bodies and the ground. */
    public static List<LootPile> loose(World world) {
        return Lists.without(world.traces().piles(), LootPile::contained);
    }

    /** @param container its id; empty for the bodies and the ground around a hero */
    public static List<LootPile> open(World world, Actor hero, String container) {
        return !container.isEmpty()
                ? world.traces().piles().stream()
                        .filter(pile -> pile.contained() && pile.id().equals(container))
                        .toList()
                : loose(world).stream()
                        .filter(pile -> world.battle().isPresent()
                                ? world.touches(hero.area(), Area.of(pile.at(), 1))
                                : hero.at().feetTo(pile.at()) <= NEARBY
                                        && Sight.between(world.ground(), hero.at(), pile.at()))
                        .toList();
    }

    public static List<ItemStack> items(List<LootPile> piles) {
        return merged(piles.stream().flatMap(pile -> pile.items().stream()).toList());
    }

    public static int gold(List<LootPile> piles) {
        return (int) Math.min(
                GameState.MOST_GOLD, piles.stream().mapToLong(LootPile::gold).sum());
    }

    public static int count(List<ItemStack> stacks, Ref<Item> item) {
        return stacks.stream()
                .filter(stack -> stack.item().equals(item))
                .mapToInt(ItemStack::count)
                .sum();
    }

    /** One stack of each item, in the order in which they first come, and none that is empty. */
    public static List<ItemStack> merged(List<ItemStack> stacks) {
        return stacks.stream()
                .map(ItemStack::item)
                .distinct()
                .map(item -> new ItemStack(item, Math.min(GameProgress.LARGEST_STACK, count(stacks, item))))
                .filter(stack -> stack.count() > 0)
                .toList();
    }
}
