package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.content.Item;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import java.util.Optional;

/** Puts on an item from the party's pack, or takes one off into it. In a fight it is a move action, and armor cannot be changed. */
public record Equip(String actor, Ref<Item> item, boolean on) implements Command {
    @Override
    public Optional<String> refusal(World world) {
        return Turn.check(world, actor, hero -> {
            Item found = world.module().find(Kind.ITEM, item).orElse(null);
            if (found == null
                    || !hero.isHero()
                    || !(on ? world.progress().carries(item) : hero.equipment().contains(item))) {
                return Optional.of("There is no such item here.");
            }
            Optional<Item> leaving = on
                    ? Gear.inTheWay(world, hero, found)
                            .flatMap(ref -> world.module().find(Kind.ITEM, ref))
                    : Optional.of(found);
            return Turn.refuseIf(on && found.slot() == Item.Slot.NOTHING, "It cannot be worn or wielded.")
                    .or(() -> leaving.filter(Item::cursed)
                            .map(stuck -> stuck.name() + " is cursed, and will not come off."))
                    .or(() -> Turn.refuseIf(
                            found.slot() == Item.Slot.ARMOR && world.battle().isPresent(),
                            "Armor takes too long to change in a fight."))
                    .or(() -> Turn.lacks(world, hero, Cost.MOVE));
        });
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor hero = play.actor(actor);
        Item found = world.module().find(Kind.ITEM, item).orElseThrow();
        Gear gear = new Gear(play, hero);
        Turn.spend(play, hero, Cost.MOVE);
        (on ? Gear.inTheWay(world, hero, found) : Optional.of(item)).ifPresent(leaving -> {
            gear.lose(leaving);
            world.progress().add(leaving, 1);
            play.tell(hero, "puts away " + world.module().of(Item.class, leaving), "");
        });
        if (on) {
            world.progress().add(item, -1);
            gear.don(item);
            play.tell(
                    hero,
                    "equips " + found.name() + (found.cursed() ? ", and it is cursed!" : ""),
                    found.cursed() ? "Cursed!" : "");
        }
    }
}
