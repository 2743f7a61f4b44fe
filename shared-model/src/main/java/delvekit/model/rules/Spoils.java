package delvekit.model.rules;

import delvekit.model.content.Ability;
import delvekit.model.content.Item;
import delvekit.model.content.LootTable;
import delvekit.model.content.Stack;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.state.GameState;
import delvekit.model.state.Pile;
import delvekit.model.state.Tally;
import delvekit.model.state.Traces;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Fills the pile of one container or body. */
final class Spoils {
    /** In all, so that tables that roll on each other come to an end. */
    private static final int MOST_DRAWS = 100;

    private static final int MOST_STAINS = 200;
    private final World world;
    private final Lottery lottery;
    private final List<Stack> items = new ArrayList<>();
    private long gold;
    private int draws;

    private Spoils(Play play, String id) {
        world = play.world();
        lottery = new Lottery(play, "loot/" + world.mapRef() + "/" + id);
    }

    static void of(Play play, Thing.Chest chest) {
        new Spoils(play, chest.id())
                .lay(new Pile(chest.id(), true, chest.at(), chest.gold(), chest.items()), chest.table());
    }

    /** A creature's death leaves a stain, and whatever it had where that can be reached. */
    static void of(Play play, Actor dead) {
        World world = play.world();
        if (world.isSummoned(dead)) {
            return;
        }
        if (!dead.sheet().lacks(Ability.CONSTITUTION) && !Occupancy.isOverGap(world, dead.area())) {
            List<Traces.Stain> stains = Lists.plus(
                    world.traces().stains(),
                    new Traces.Stain(dead.at(), dead.area().width(), Situations.leftNoBody(dead)));
            world.site()
                    .setTraces(world.traces()
                            .withStains(List.copyOf(
                                    stains.subList(Math.max(0, stains.size() - MOST_STAINS), stains.size()))));
        }
        if (!dead.isHero() && dead.tallies().get(Tally.Sort.LOOTED) == 0) {
            dead.tallies().set(Tally.Sort.LOOTED, "", 1);
            List<Stack> worn = Stream.concat(
                            dead.equipment().stream(),
                            dead.tallies().all(Tally.Sort.DROPPED).stream().map(Ref::<Item>to))
                    .map(item -> new Stack(item, 1))
                    .toList();
            Square at = Piles.reachable(world, dead.area());
            new Spoils(play, dead.id())
                    .lay(
                            new Pile(dead.id(), false, at, dead.creature().gold(), Lists.both(dead.loot(), worn)),
                            dead.creature().treasure());
        }
    }

    private void lay(Pile certain, Ref<LootTable> table) {
        items.addAll(certain.items());
        roll(table);
        items.removeIf(stack -> world.module().find(Kind.ITEM, stack.item()).isEmpty());
        Piles.replace(
                world,
                List.of(),
                List.of(certain.holding(
                        (int) Math.min(GameState.MOST_GOLD, certain.gold() + gold), Loot.merged(items))));
    }

    private void roll(Ref<LootTable> ref) {
        world.module().find(Kind.LOOT_TABLE, ref).ifPresent(table -> {
            gold += Math.max(0, lottery.roll(table.gold()));
            for (int left = lottery.roll(table.draws());
                    left > 0 && !table.finds().isEmpty() && draws++ < MOST_DRAWS;
                    left--) {
                LootTable.Find find = lottery.draw(table.finds(), LootTable.Find::weight);
                items.add(new Stack(find.item(), Math.max(0, lottery.roll(find.count()))));
                roll(find.table());
            }
        });
    }
}
