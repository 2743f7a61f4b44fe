package delvekit.model.rules.loot;

import delvekit.model.content.Ability;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.item.LootTable;
import delvekit.model.content.map.Chest;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.LootInReach;
import delvekit.model.query.Occupancy;
import delvekit.model.rules.Resolution;
import delvekit.model.state.GameState;
import delvekit.model.state.LootPile;
import delvekit.model.state.MapTraces;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Fills the pile of one container or body. */
public final class LootGenerator {
    /** In all, so that tables that roll on each other come to an end. */
    private static final int MOST_DRAWS = 100;

    private static final int MOST_STAINS = 200;
    private final World world;
    private final LootRolls lootRolls;
    private final List<ItemStack> items = new ArrayList<>();
    private long gold;
    private int draws;

    private LootGenerator(Resolution resolution, String id) {
        world = resolution.world();
        lootRolls = new LootRolls(resolution, "loot/" + world.mapRef() + "/" + id);
    }

    public static void of(Resolution resolution, Chest chest) {
        new LootGenerator(resolution, chest.id())
                .lay(new LootPile(chest.id(), true, chest.at(), chest.gold(), chest.items()), chest.table(), 1);
    }

    /** A creature's death leaves a stain, and whatever it had where that can be reached. */
    public static void of(Resolution resolution, Actor dead) {
        World world = resolution.world();
        if (dead.owner().isPresent()) {
            return;
        }
        if (!dead.sheet().lacks(Ability.CONSTITUTION) && !Occupancy.isOverGap(world, dead.area())) {
            List<MapTraces.Stain> stains = Lists.plus(
                    world.traces().stains(),
                    new MapTraces.Stain(dead.at(), dead.area().width(), CurrentSituation.leftNoBody(dead)));
            world.site()
                    .setTraces(world.traces()
                            .withStains(List.copyOf(
                                    stains.subList(Math.max(0, stains.size() - MOST_STAINS), stains.size()))));
        }
        if (!dead.isHero() && dead.tallies().get(Tally.Sort.LOOTED) == 0) {
            dead.tallies().set(Tally.Sort.LOOTED, "", 1);
            List<ItemStack> worn = Stream.concat(
                            dead.equipment().stream(),
                            dead.tallies().all(Tally.Sort.DROPPED).stream().map(Ref::<Item>to))
                    .map(item -> new ItemStack(item, 1))
                    .toList();
            Square at = LootDrops.reachable(world, dead.area());
            new LootGenerator(resolution, dead.id())
                    .lay(
                            new LootPile(dead.id(), false, at, dead.creature().gold(), Lists.both(dead.loot(), worn)),
                            dead.creature().treasure(),
                            dead.creature().hoards());
        }
    }

    private void lay(LootPile certain, Ref<LootTable> table, int times) {
        items.addAll(certain.items());
        for (int i = 0; i < times; i++) {
            roll(table);
        }
        items.removeIf(stack -> world.module().find(Kind.ITEM, stack.item()).isEmpty());
        LootDrops.replace(
                world,
                List.of(),
                List.of(certain.holding(
                        (int) Math.min(GameState.MOST_GOLD, certain.gold() + gold), LootInReach.merged(items))));
    }

    private void roll(Ref<LootTable> ref) {
        world.module().find(Kind.LOOT_TABLE, ref).ifPresent(table -> {
            gold += Math.max(0, lootRolls.roll(table.gold()));
            for (int left = lootRolls.roll(table.draws());
                    left > 0 && !table.finds().isEmpty() && draws++ < MOST_DRAWS;
                    left--) {
                LootTable.Find find = lootRolls.draw(table.finds(), LootTable.Find::weight);
                items.add(new ItemStack(find.item(), Math.max(0, lootRolls.roll(find.count()))));
                roll(find.table());
            }
        });
    }
}
