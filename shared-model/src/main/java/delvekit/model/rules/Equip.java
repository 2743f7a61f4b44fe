package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.content.Item;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Bearing;
import delvekit.model.sheet.Sheet;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/** Puts on an item from the party's pack, or takes one off into it. In a fight it is a move action, and armor cannot be changed. */
public record Equip(String actor, Ref<Item> item, boolean on) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return Turn.check(world, actor, hero -> {
            Item found = world.module().find(Kind.ITEM, item).orElse(null);
            if (found == null
                    || !hero.isHero()
                    || !(on ? world.progress().carries(item) : hero.equipment().contains(item))) {
                return Optional.of(Refusal.NO_SUCH_ITEM_HERE);
            }
            Optional<Item> leaving =
                    leaving(world, hero).flatMap(ref -> world.module().find(Kind.ITEM, ref));
            return Turn.refuseIf(on && found.slot() == Item.Slot.NOTHING, Refusal.CANNOT_BE_EQUIPPED)
                    .or(() -> leaving.filter(Item::cursed)
                            .map(stuck -> Refusal.CURSED_AND_WILL_NOT_COME_OFF.with(stuck.shownName())))
                    .or(() -> Turn.refuseIf(
                            found.slot() == Item.Slot.ARMOR && world.battle().isPresent(),
                            Refusal.ARMOR_TAKES_TOO_LONG_TO_CHANGE))
                    .or(() -> Turn.lacks(world, hero, Cost.MOVE));
        });
    }

    /** What would come off. */
    private Optional<Ref<Item>> leaving(World world, Actor hero) {
        return on
                ? world.module().find(Kind.ITEM, item).flatMap(found -> Equipment.inTheWay(world, hero, found))
                : Optional.of(item);
    }

    /** The hero's numbers as they would be afterwards. */
    public Sheet preview(World world) {
        Actor hero = world.actor(actor).orElseThrow();
        Optional<Ref<Item>> leaving = leaving(world, hero);
        Bearing now = hero.bearing();
        return new Sheet(
                world.module(),
                hero.grown(),
                new Bearing(
                        now.conditions(),
                        Lists.both(
                                on ? List.of(item) : List.of(),
                                Lists.minus(now.equipment(), leaving.stream().toList())),
                        now.abilityDamage()));
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor hero = play.actor(actor);
        Item found = world.module().find(Kind.ITEM, item).orElseThrow();
        Gear gear = new Gear(play, hero);
        ActionSpending.spend(play, hero, Cost.MOVE);
        PartyPack.identify(world, item);
        leaving(world, hero).ifPresent(leaving -> {
            PartyPack.identify(world, leaving);
            gear.lose(leaving);
            world.progress().add(leaving, 1);
            play.emit(new Incident.Unequipped(hero.id(), leaving));
        });
        if (on) {
            world.progress().add(item, -1);
            gear.don(item);
            play.emit(new Incident.Equipped(hero.id(), found));
        }
    }
}
