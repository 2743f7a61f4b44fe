package delvekit.model.rules.loot;

import delvekit.model.content.item.Item;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.Identification;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.rules.scripting.ScriptTargets;
import delvekit.model.state.PartyState;
import delvekit.model.text.LogLine;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;

/** What the party gains and loses: items, gold, and knowledge of what an item is. */
public final class PartyPack {
    private PartyPack() {}

    public static void identify(World world, Ref<Item> ref) {
        PartyState before = world.progress().expedition();
        if (!before.identified().contains(ref)
                && world.module()
                        .find(Kind.ITEM, ref)
                        .filter(item -> !item.unidentified().isBlank())
                        .isPresent()) {
            world.progress().setExpedition(before.withIdentified(Lists.plus(before.identified(), ref)));
        }
    }

    /** Identifies it, and says what it turns out to be. */
    public static void announce(Resolution resolution, Ref<Item> item) {
        resolution.emit(new Event.Announced(LogLine.TURNS_OUT_TO_BE.with(
                Identification.name(resolution.world(), item),
                resolution.world().module().shownName(Item.class, item))));
        identify(resolution.world(), item);
    }

    /** The party is told what it is. */
    public static void give(Resolution resolution, Ref<Item> item, int count) {
        if (count > 0) {
            identify(resolution.world(), item);
        }
        if (find(resolution, item, count) > 0) {
            ScriptQueue.fire(
                    resolution,
                    ScriptTrigger.ITEM_TAKEN,
                    new ScriptTargets(resolution.world()).leader(),
                    item,
                    Optional.empty());
        }
    }

    /** Gives the real change. */
    public static int find(Resolution resolution, Ref<Item> item, int count) {
        int change = resolution.world().progress().add(item, count);
        Text name = Identification.name(resolution.world(), item);
        int all = change
                + resolution
                        .takeLast(
                                Event.ItemGained.class,
                                last -> last.name().equals(name) && last.count() * (long) change > 0)
                        .map(Event.ItemGained::count)
                        .orElse(0);
        if (all != 0) {
            resolution.emit(new Event.ItemGained(name, all));
        }
        return change;
    }

    public static void giveGold(Resolution resolution, int amount) {
        int change = resolution.world().progress().addGold(amount);
        int all = change
                + resolution
                        .takeLast(Event.GoldGained.class, last -> last.count() * (long) change > 0)
                        .map(Event.GoldGained::count)
                        .orElse(0);
        if (all != 0) {
            resolution.emit(new Event.GoldGained(all));
        }
    }
}
