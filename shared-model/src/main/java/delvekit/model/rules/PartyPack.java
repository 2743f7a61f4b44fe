package delvekit.model.rules;

import delvekit.model.content.Item;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.state.Expedition;
import delvekit.model.text.Text;

/** What the party gains and loses: items, gold, and knowledge of what an item is. */
public final class PartyPack {
    private PartyPack() {}

    static void identify(World world, Ref<Item> ref) {
        Expedition before = world.progress().expedition();
        if (!before.identified().contains(ref)
                && world.module()
                        .find(Kind.ITEM, ref)
                        .filter(item -> !item.unidentified().isBlank())
                        .isPresent()) {
            world.progress().setExpedition(before.withIdentified(Lists.plus(before.identified(), ref)));
        }
    }

    /** The party is told what it is. */
    static void give(Play play, Ref<Item> item, int count) {
        if (count > 0) {
            identify(play.world(), item);
        }
        find(play, item, count);
    }

    /** Gives the real change. */
    static int find(Play play, Ref<Item> item, int count) {
        int change = play.world().progress().add(item, count);
        Text name = Lore.name(play.world(), item);
        int all = change
                + play.takeLast(
                                Event.ItemGained.class,
                                last -> last.name().equals(name) && last.count() * (long) change > 0)
                        .map(Event.ItemGained::count)
                        .orElse(0);
        if (all != 0) {
            play.emit(new Event.ItemGained(name, all));
        }
        return change;
    }

    static void giveGold(Play play, int amount) {
        int change = play.world().progress().addGold(amount);
        int all = change
                + play.takeLast(Event.GoldGained.class, last -> last.count() * (long) change > 0)
                        .map(Event.GoldGained::count)
                        .orElse(0);
        if (all != 0) {
            play.emit(new Event.GoldGained(all));
        }
    }
}
