package delvekit.model.rules.command;

import delvekit.model.content.item.Item;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;

/** Reads an item that the party has, or talks to it. It takes no time, and the item is kept. */
public record ExamineItem(String actor, Ref<Item> item) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.check(
                world,
                actor,
                hero -> ActionEconomy.refuseIf(
                                !hero.isHero()
                                        || !(world.progress().carries(item)
                                                || hero.equipment().contains(item)),
                                Refusal.NO_SUCH_ITEM_HERE)
                        .or(() -> ActionEconomy.refuseIf(
                                world.module()
                                        .find(Kind.ITEM, item)
                                        .filter(ExamineItem::answers)
                                        .isEmpty(),
                                Refusal.NOTHING_TO_READ_OR_HEAR)));
    }

    /** One that has powers of its own sets off its Item used triggers by those. */
    public static boolean answers(Item item) {
        return item.story().canBeExamined()
                && (!item.story().text().isBlank()
                        || item.story().conversation().isSet()
                        || (item.effects().isEmpty() && !item.casts().spell().isSet()));
    }

    @Override
    public void perform(Resolution resolution) {
        ScriptQueue.run(
                resolution,
                resolution
                        .world()
                        .module()
                        .find(Kind.ITEM, item)
                        .orElseThrow()
                        .story()
                        .conversation(),
                actor,
                "",
                ScriptQueue.about(ScriptHook.ITEM, item));
        ScriptQueue.fire(resolution, ScriptTrigger.ITEM_USED, resolution.actor(actor), item, Optional.empty());
    }
}
