package delvekit.model.rules.command;

import delvekit.model.content.ActionCost;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.Chest;
import delvekit.model.content.map.MapObject;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.LootDrops;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.schema.Tag;
import delvekit.model.state.LootPile;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/**
 * Moves things both ways between the party's pack and a container, or the bodies and ground nearby. All of it happens or none
 * does, and in a fight it is one standard action.
 *
 * @param container empty for bodies and the ground
 */
@Tag("transfer")
public record TransferItems(String actor, String container, List<ItemStack> take, boolean gold, List<ItemStack> leave)
        implements Command {
    public static TransferItems everything(World world, Actor hero, String container) {
        List<LootPile> piles = LootInReach.open(world, hero, container);
        return new TransferItems(
                hero.id(), container, LootInReach.items(piles), LootInReach.gold(piles) > 0, List.of());
    }

    private static boolean exceeds(List<ItemStack> wanted, List<ItemStack> there) {
        return wanted.stream()
                .anyMatch(stack -> stack.count() < 1
                        || LootInReach.count(wanted, stack.item()) > LootInReach.count(there, stack.item()));
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.check(
                world,
                actor,
                hero -> ActionEconomy.refuseIf(!hero.isHero(), Refusal.ONLY_HERO_CAN_REACH_PARTYS_PACK)
                        .or(() -> ActionEconomy.refuseIf(
                                !container.isEmpty()
                                        && !(world.map()
                                                        .thing(container)
                                                        .filter(thing ->
                                                                thing instanceof Chest && world.isOpened(thing))
                                                        .isPresent()
                                                && new Interact(actor, container).reachesFrom(world, hero.at())),
                                Refusal.NO_OPEN_CONTAINER_IS_WITHIN_REACH))
                        .or(() -> ActionEconomy.refuseIf(
                                take.isEmpty() && leave.isEmpty() && !gold, Refusal.NOTHING_IS_PICKED_YET))
                        .or(() -> ActionEconomy.refuseIf(
                                exceeds(take, LootInReach.items(LootInReach.open(world, hero, container))),
                                Refusal.NOT_THERE_TO_TAKE))
                        .or(() -> ActionEconomy.refuseIf(
                                exceeds(leave, world.progress().pack()), Refusal.PARTY_DOES_NOT_HAVE_THAT))
                        .or(() -> leave.stream()
                                .flatMap(stack -> Trade.binding(world, stack.item()).stream())
                                .findFirst())
                        .or(() -> ActionEconomy.lacks(world, hero, ActionCost.STANDARD)));
    }

    @Override
    public void perform(Resolution resolution) {
        World world = resolution.world();
        Actor hero = resolution.actor(actor);
        ActionSpending.spend(resolution, hero, ActionCost.STANDARD);
        LootDrops.take(resolution, hero, LootInReach.open(world, hero, container), take, gold);
        leave.forEach(stack -> PartyPack.find(resolution, stack.item(), -stack.count()));
        Square at = world.map()
                .thing(container)
                .filter(unused -> !container.isEmpty())
                .map(MapObject::at)
                .orElse(hero.at());
        List<LootPile> there = world.traces().piles().stream()
                .filter(pile -> pile.id().equals(container) && pile.at().equals(at))
                .toList();
        if (!leave.isEmpty()) {
            LootDrops.replace(
                    world,
                    there,
                    List.of(new LootPile(
                            container,
                            !container.isEmpty(),
                            at,
                            LootInReach.gold(there),
                            LootInReach.merged(Lists.both(LootInReach.items(there), leave)))));
        }
    }
}
