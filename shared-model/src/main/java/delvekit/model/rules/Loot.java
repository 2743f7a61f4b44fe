package delvekit.model.rules;

import delvekit.model.content.Item;
import delvekit.model.content.Stack;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.state.GameState;
import delvekit.model.state.Pile;
import java.util.List;

/** What lies in containers, on bodies and on the ground. */
public final class Loot {
    /** Outside a fight, everything loose within this many feet is gathered at once. */
    static final int NEARBY = 30;

    private Loot() {}

    /** Those on bodies and the ground. */
    public static List<Pile> loose(World world) {
        return Lists.without(world.traces().piles(), Pile::contained);
    }

    /** @param container its id; empty for the bodies and the ground around a hero */
    public static List<Pile> open(World world, Actor hero, String container) {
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

    public static List<Stack> items(List<Pile> piles) {
        return merged(piles.stream().flatMap(pile -> pile.items().stream()).toList());
    }

    public static int gold(List<Pile> piles) {
        return (int) Math.min(
                GameState.MOST_GOLD, piles.stream().mapToLong(Pile::gold).sum());
    }

    public static int count(List<Stack> stacks, Ref<Item> item) {
        return stacks.stream()
                .filter(stack -> stack.item().equals(item))
                .mapToInt(Stack::count)
                .sum();
    }

    /** One stack of each item, in the order in which they first come, and none that is empty. */
    static List<Stack> merged(List<Stack> stacks) {
        return stacks.stream()
                .map(Stack::item)
                .distinct()
                .map(item -> new Stack(item, Math.min(Progress.LARGEST_STACK, count(stacks, item))))
                .filter(stack -> stack.count() > 0)
                .toList();
    }
}
