package delvekit.model.world;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.sheet.ActiveState;
import delvekit.model.state.ActorState;
import delvekit.model.state.Tally;
import java.util.ArrayList;
import java.util.List;

/** What one creature has on: its definition's equipment, less what it has shed, and with what it has donned in play. */
public final class Outfit {
    private final Creature definition;
    private final List<Ref<Item>> donned;
    private final List<Ref<Item>> shed;

    Outfit(Creature definition, ActorState state) {
        this.definition = definition;
        donned = new ArrayList<>(state.donned());
        shed = new ArrayList<>(state.shed());
    }

    List<Ref<Item>> donned() {
        return List.copyOf(donned);
    }

    List<Ref<Item>> shed() {
        return List.copyOf(shed);
    }

    @Mutator
    public void don(Ref<Item> item) {
        donned.add(0, item);
    }

    @Mutator
    public void lose(Ref<Item> item) {
        if (!donned.remove(item)) {
            shed.add(item);
        }
    }

    List<Ref<Item>> worn(TallyCounter tallies) {
        if (donned.isEmpty() && shed.isEmpty() && !tallies.any(Tally.Sort.DROPPED)) {
            return ActiveState.fresh(definition).equipment();
        }
        return Lists.minus(
                Lists.both(donned, Lists.minus(ActiveState.fresh(definition).equipment(), shed)),
                Lists.map(tallies.all(Tally.Sort.DROPPED), Ref::<Item>to));
    }

    /** The loot that it has not used up. */
    List<ItemStack> loot(TallyCounter tallies) {
        return definition.loot().isEmpty()
                ? List.of()
                : definition.loot().stream()
                        .map(stack -> new ItemStack(
                                stack.item(), stack.count() - tallies.get(Tally.Sort.CONSUMED, stack.item())))
                        .filter(stack -> stack.count() > 0)
                        .toList();
    }
}
