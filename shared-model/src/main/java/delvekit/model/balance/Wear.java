package delvekit.model.balance;

import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.query.LootInReach;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.state.ActorState;
import delvekit.model.state.GameState;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What fights have taken out of a party since it last rested.
 *
 * @param heroes each as the last fight left it, by id
 * @param consumed the potions and the like that it has used up, which no rest brings back
 */
record Wear(Map<String, ActorState> heroes, Map<Ref<Item>, Integer> consumed) {
    static final Wear NONE = new Wear(Map.of(), Map.of());

    private static final Set<Tally.Sort> SPENT =
            EnumSet.of(Tally.Sort.SLOTS, Tally.Sort.USES, Tally.Sort.ABILITY_DAMAGE);

    Wear rested() {
        return new Wear(Map.of(), consumed);
    }

    /** @param before the fight, with this wear on it */
    Wear after(GameState before, GameState after) {
        Map<Ref<Item>, Integer> used = new HashMap<>(consumed);
        before.pack()
                .forEach(stack -> used.merge(
                        stack.item(),
                        Math.max(0, stack.count() - LootInReach.count(after.pack(), stack.item())),
                        Integer::sum));
        used.values().removeIf(count -> count == 0);
        return new Wear(
                after.heroes().stream()
                        .collect(Collectors.toMap(
                                ActorState::id,
                                hero -> ActorState.untouched(hero.id())
                                        .withWounds(hero.wounds())
                                        .withTallies(Lists.without(
                                                hero.tallies(), tally -> !SPENT.contains(tally.sort()))))),
                used);
    }

    GameState on(GameState state) {
        return state.withPack(state.pack().stream()
                        .map(stack ->
                                new ItemStack(stack.item(), stack.count() - consumed.getOrDefault(stack.item(), 0)))
                        .filter(stack -> stack.count() > 0)
                        .toList())
                .withHeroes(state.heroes().stream()
                        .map(hero -> {
                            ActorState worn = heroes.getOrDefault(hero.id(), ActorState.untouched(hero.id()));
                            return hero.withWounds(worn.wounds())
                                    .withTallies(Lists.both(
                                            Lists.without(hero.tallies(), tally -> SPENT.contains(tally.sort())),
                                            worn.tallies()));
                        })
                        .toList());
    }

    /** The share of its hit points that a party lacks. */
    static double wounds(World world) {
        return world.heroes().stream()
                        .mapToDouble(hero ->
                                Math.min(hero.maxHitPoints(), hero.isDead() ? Integer.MAX_VALUE : hero.wounds()))
                        .sum()
                / Math.max(
                        1, world.heroes().stream().mapToInt(Actor::maxHitPoints).sum());
    }

    /** The share of its spell slots, above level 0, that it has spent. */
    static double spells(World world) {
        int all = 0;
        int spent = 0;
        for (Actor hero : world.heroes()) {
            for (ClassLevels with : Spellcasting.casters(hero.sheet())) {
                for (int slot = 1; slot <= Spellcasting.HIGHEST_LEVEL; slot++) {
                    all += Spellcasting.openSlots(hero.sheet(), with, slot);
                    spent += hero.tallies().sum(Tally.Sort.SLOTS, with.ref() + " " + slot + " ");
                }
            }
        }
        return spent / (double) Math.max(1, all);
    }
}
