package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.content.Item;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.state.Tally;
import java.util.Optional;

/** Uses up an item: a hero's from the party's pack, anyone else's from its own loot. */
public record UseItem(String actor, Ref<Item> item, Square aim) implements Command {
    public static Cost cost(World world, Actor user, Item item) {
        return Source.of(user, item).situation(world).cost(Cost.STANDARD);
    }

    /** Why it cannot be used now, wherever it is aimed. */
    public static Optional<String> unavailable(World world, String actor, Ref<Item> ref) {
        return Turn.check(
                world,
                actor,
                user -> Turn.refuseIf(
                                world.pack(user).stream()
                                        .noneMatch(stack -> stack.item().equals(ref)),
                                "There is none left.")
                        .or(() -> world.module()
                                .find(Kind.ITEM, ref)
                                .filter(found -> !found.effects().isEmpty())
                                .map(found -> Turn.lacks(world, user, cost(world, user, found)))
                                .orElse(Optional.of("It does nothing when used."))));
    }

    @Override
    public Optional<String> refusal(World world) {
        return unavailable(world, actor, item).or(() -> {
            Item used = world.module().find(Kind.ITEM, item).orElseThrow();
            return Targeting.refusal(world, Source.of(world.actor(actor).orElseThrow(), used), used, aim);
        });
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor user = play.actor(actor);
        Item used = world.module().find(Kind.ITEM, item).orElseThrow();
        Source source = Source.of(user, used);
        Cost cost = cost(world, user, used);
        Turn.spend(play, user, cost);
        new Opportunities(play).provoke(user, source.situation(world), foe -> true);
        if (!user.canAct()) {
            return;
        }
        if (user.isHero()) {
            world.progress().add(item, -1);
        } else {
            user.tallies().add(Tally.Sort.CONSUMED, item, 1);
        }
        new Delivery(play, source, Optional.empty()).land(used, aim);
        new Vitals(play, user).strain(cost);
    }
}
