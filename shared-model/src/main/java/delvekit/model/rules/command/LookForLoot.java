package delvekit.model.rules.command;

import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.schema.Tag;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;

/** Looks over the bodies and the ground nearby, which takes no time. It follows a walk there. */
@Tag("rummage")
public record LookForLoot(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.check(world, actor, hero -> Optional.empty());
    }

    @Override
    public void perform(Resolution resolution) {
        resolution.emit(new Event.Opened(""));
    }
}
