package delvekit.model.rules;

import delvekit.model.content.Item;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import java.util.Optional;

/** Uses up an item from the party's pack on oneself, as a standard action. */
public record UseItem(String actor, Ref<Item> item) implements Command {
    @Override
    public Optional<String> refusal(World world) {
        return Turn.checkAction(
                world,
                actor,
                user -> Turn.refuseIf(!user.isHero() || !world.progress().carries(item), "The party has none.")
                        .or(() -> Turn.refuseIf(
                                world.module()
                                        .find(Kind.ITEM, item)
                                        .filter(found -> !found.effects().isEmpty())
                                        .isEmpty(),
                                "It does nothing when used.")));
    }

    @Override
    public void perform(Play play) {
        Actor user = play.actor(actor);
        Item used = play.world().module().find(Kind.ITEM, item).orElseThrow();
        play.world().progress().add(item, -1);
        play.emit(new Event.ItemUsed(actor, used));
        new Strike(play, new Strike.Source(user, used.name(), "item", 1, 0), user).apply(used.effects());
        Turn.spendAction(play, user);
    }
}
