package delvekit.model.rules;

import delvekit.model.content.Hook;
import delvekit.model.content.Item;
import delvekit.model.content.Stack;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.state.Pile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lays loot down, and moves it to the party. */
public final class Piles {

    private Piles() {}

    static void replace(World world, List<Pile> before, List<Pile> after) {
        world.site()
                .setTraces(world.traces()
                        .withPiles(Lists.both(
                                Lists.minus(world.traces().piles(), before), Lists.without(after, Pile::isEmpty))));
    }

    /** After an edit: a container's pile follows it or is spilled, a loose one keeps to open ground, and lost items go. */
    static void refit(Play play) {
        World world = play.world();
        List<Pile> fitted = new ArrayList<>();
        for (Pile pile : world.traces().piles()) {
            List<Stack> items = Lists.without(
                    pile.items(),
                    stack -> world.module().entry(Kind.ITEM, stack.item().id()).isEmpty());
            Optional<Thing> container = world.site()
                    .authored()
                    .thing(pile.id())
                    .filter(thing -> pile.contained() && thing instanceof Thing.Chest);
            Square at = container.map(Thing::at).orElseGet(() -> reachable(world, Area.of(pile.at(), 1)));
            if (container.isEmpty() && pile.contained()) {
                play.notice("A container is gone, so what was left in it lies at " + at + ".");
            } else if (container.isEmpty() && !at.equals(pile.at())) {
                play.notice("Loot was moved to " + at + ", since its square is blocked or off the map.");
            }
            fitted.add(new Pile(pile.id(), container.isPresent(), at, pile.gold(), items));
        }
        world.site().setTraces(world.traces().withPiles(Lists.without(fitted, Pile::isEmpty)));
    }

    /** The open square nearest to a place, or failing that the leader's. */
    static Square reachable(World world, Area place) {
        Square at = place.corner();
        return world.ground().cost(at) > 0
                ? at
                : place.grown(Loot.NEARBY / Square.FEET).squares().stream()
                        .filter(square -> world.ground().cost(square) > 0)
                        .min(Comparator.comparingInt(at::feetTo))
                        .orElse(new Cast(world).leader().at());
    }

    /** Moves things to the party, from the first piles that have them. */
    static void take(Play play, Actor hero, List<Pile> piles, List<Stack> wanted, boolean gold) {
        World world = play.world();
        Map<Ref<Item>, Integer> owed = new HashMap<>();
        Loot.merged(wanted).forEach(stack -> owed.put(stack.item(), PartyPack.find(play, stack.item(), stack.count())));
        PartyPack.giveGold(play, gold ? Loot.gold(piles) : 0);
        for (Pile pile : piles) {
            List<Stack> left = new ArrayList<>();
            for (Stack stack : pile.items()) {
                int taken = Math.min(stack.count(), owed.getOrDefault(stack.item(), 0));
                owed.merge(stack.item(), -taken, Integer::sum);
                left.add(new Stack(stack.item(), stack.count() - taken));
            }
            Pile after = pile.holding(gold ? 0 : pile.gold(), Loot.merged(left));
            if (!after.equals(pile)) {
                replace(world, List.of(pile), List.of(after));
                world.map().thing(pile.id()).ifPresent(thing -> looted(play, hero, thing));
            }
        }
    }

    /** Its triggers hear of the first time only. */
    static void looted(Play play, Actor hero, Thing thing) {
        if (play.world().site().markFound(thing.id())) {
            Cues.fire(play, Hook.Occasion.LOOTED, hero, thing);
        }
    }

    /** For a party that picks things up by itself. What it has put down stays, until it is stepped on. */
    static void sweep(Play play, Actor hero, int feet) {
        if (play.world().progress().expedition().autoPickup()) {
            List<Pile> near = Loot.open(play.world(), hero, "").stream()
                    .filter(pile -> hero.at().feetTo(pile.at()) <= (pile.id().isEmpty() ? 0 : feet))
                    .toList();
            take(play, hero, near, Loot.items(near), true);
        }
    }
}
