package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.content.Stack;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import delvekit.model.grid.Square;
import delvekit.model.state.Pile;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/**
 * Moves things both ways between the party's pack and a container, or the bodies and ground nearby. All of it happens or none
 * does, and in a fight it is one standard action.
 *
 * @param container empty for bodies and the ground
 */
public record Transfer(String actor, String container, List<Stack> take, boolean gold, List<Stack> leave)
        implements Command {
    public static Transfer everything(World world, Actor hero, String container) {
        List<Pile> piles = Loot.open(world, hero, container);
        return new Transfer(hero.id(), container, Loot.items(piles), Loot.gold(piles) > 0, List.of());
    }

    private static boolean exceeds(List<Stack> wanted, List<Stack> there) {
        return wanted.stream()
                .anyMatch(stack ->
                        stack.count() < 1 || Loot.count(wanted, stack.item()) > Loot.count(there, stack.item()));
    }

    @Override
    public Optional<Text> refusal(World world) {
        return Turn.check(
                world,
                actor,
                hero -> Turn.refuseIf(!hero.isHero(), Refusal.ONLY_HERO_CAN_REACH_PARTYS_PACK)
                        .or(() -> Turn.refuseIf(
                                !container.isEmpty()
                                        && !(world.map()
                                                        .thing(container)
                                                        .filter(thing ->
                                                                thing instanceof Thing.Chest && world.isOpened(thing))
                                                        .isPresent()
                                                && new Interact(actor, container).reachesFrom(world, hero.at())),
                                Refusal.NO_OPEN_CONTAINER_IS_WITHIN_REACH))
                        .or(() -> Turn.refuseIf(
                                take.isEmpty() && leave.isEmpty() && !gold, Refusal.NOTHING_IS_PICKED_YET))
                        .or(() -> Turn.refuseIf(
                                exceeds(take, Loot.items(Loot.open(world, hero, container))),
                                Refusal.NOT_THERE_TO_TAKE))
                        .or(() -> Turn.refuseIf(
                                exceeds(leave, world.progress().pack()), Refusal.PARTY_DOES_NOT_HAVE_THAT))
                        .or(() -> Turn.lacks(world, hero, Cost.STANDARD)));
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor hero = play.actor(actor);
        ActionSpending.spend(play, hero, Cost.STANDARD);
        Piles.take(play, hero, Loot.open(world, hero, container), take, gold);
        leave.forEach(stack -> PartyPack.find(play, stack.item(), -stack.count()));
        Square at = world.map()
                .thing(container)
                .filter(unused -> !container.isEmpty())
                .map(Thing::at)
                .orElse(hero.at());
        List<Pile> there = world.traces().piles().stream()
                .filter(pile -> pile.id().equals(container) && pile.at().equals(at))
                .toList();
        if (!leave.isEmpty()) {
            Piles.replace(
                    world,
                    there,
                    List.of(new Pile(
                            container,
                            !container.isEmpty(),
                            at,
                            Loot.gold(there),
                            Loot.merged(Lists.both(Loot.items(there), leave)))));
        }
    }
}
