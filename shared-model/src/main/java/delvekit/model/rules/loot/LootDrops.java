package delvekit.model.rules.loot;

import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.state.LootPile;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lays loot down, and moves it to the party. */
public final class LootDrops {

    private LootDrops() {}

    public static void replace(World world, List<LootPile> before, List<LootPile> after) {
        world.site()
                .setTraces(world.traces()
                        .withPiles(Lists.both(
                                Lists.minus(world.traces().piles(), before), Lists.without(after, LootPile::isEmpty))));
    }

    /** After an edit: a container's pile follows it or is spilled, a loose one keeps to open ground, and lost items go. */
    public static void refit(Resolution resolution) {
        World world = resolution.world();
        List<LootPile> fitted = new ArrayList<>();
        for (LootPile pile : world.traces().piles()) {
            List<ItemStack> items = Lists.without(
                    pile.items(),
                    stack -> world.module().entry(Kind.ITEM, stack.item().id()).isEmpty());
            Optional<MapObject> container = world.site()
                    .authored()
                    .thing(pile.id())
                    .filter(thing -> pile.contained() && thing instanceof Chest);
            Square at = container.map(MapObject::at).orElseGet(() -> reachable(world, Area.of(pile.at(), 1)));
            if (container.isEmpty() && pile.contained()) {
                resolution.notice("A container is gone, so what was left in it lies at " + at + ".");
            } else if (container.isEmpty() && !at.equals(pile.at())) {
                resolution.notice("Loot was moved to " + at + ", since its square is blocked or off the map.");
            }
            fitted.add(new LootPile(pile.id(), container.isPresent(), at, pile.gold(), items));
        }
        world.site().setTraces(world.traces().withPiles(Lists.without(fitted, LootPile::isEmpty)));
    }

    /** The open square nearest to a place, or failing that the leader's. */
    static Square reachable(World world, Area place) {
        Square at = place.corner();
        return world.ground().cost(at) > 0
                ? at
                : place.grown(LootInReach.NEARBY / Square.FEET).squares().stream()
                        .filter(square -> world.ground().cost(square) > 0)
                        .min(Comparator.comparingInt(at::feetTo))
                        .orElse(new ScriptTargets(world).leader().at());
    }

    /** Moves things to the party, from the first piles that have them. */
    public static void take(
            Resolution resolution, Actor hero, List<LootPile> piles, List<ItemStack> wanted, boolean gold) {
        World world = resolution.world();
        Map<Ref<Item>, Integer> owed = new HashMap<>();
        LootInReach.merged(wanted)
                .forEach(stack -> owed.put(stack.item(), PartyPack.find(resolution, stack.item(), stack.count())));
        PartyPack.giveGold(resolution, gold ? LootInReach.gold(piles) : 0);
        for (LootPile pile : piles) {
            List<ItemStack> left = new ArrayList<>();
            for (ItemStack stack : pile.items()) {
                int taken = Math.min(stack.count(), owed.getOrDefault(stack.item(), 0));
                owed.merge(stack.item(), -taken, Integer::sum);
                left.add(new ItemStack(stack.item(), stack.count() - taken));
                if (taken > 0) {
                    ScriptQueue.fire(
                            resolution,
                            ScriptTrigger.ITEM_TAKEN,
                            hero,
                            stack.item(),
                            world.map().thing(pile.id()));
                }
            }
            LootPile after = pile.holding(gold ? 0 : pile.gold(), LootInReach.merged(left));
            if (!after.equals(pile)) {
                replace(world, List.of(pile), List.of(after));
                world.map().thing(pile.id()).ifPresent(thing -> looted(resolution, hero, thing));
            }
        }
    }

    /** Its triggers hear of the first time only. */
    public static void looted(Resolution resolution, Actor hero, MapObject thing) {
        if (resolution.world().site().markFound(thing.id())) {
            ScriptQueue.fire(resolution, ScriptTrigger.LOOTED, hero, thing);
        }
    }

    /** For a party that picks things up by itself. What it has put down stays, until it is stepped on. */
    public static void sweep(Resolution resolution, Actor hero, int feet) {
        if (resolution.world().progress().expedition().autoPickup()) {
            List<LootPile> near = LootInReach.open(resolution.world(), hero, "").stream()
                    .filter(pile -> hero.at().feetTo(pile.at()) <= (pile.id().isEmpty() ? 0 : feet))
                    .toList();
            take(resolution, hero, near, LootInReach.items(near), true);
        }
    }
}
