package delvekit.model.rules.command;

import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.encounter.TurnOrder;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;

/** Gives up the rest of a turn. */
public record EndTurn(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkTurn(world, actor, unused -> ActionEconomy.unlessFighting(world));
    }

    @Override
    public void perform(Resolution resolution) {
        new TurnOrder(resolution).next();
    }
}
