package delvekit.model.rules.command;

import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.exploration.PassingTime;
import delvekit.model.rules.exploration.Searching;
import delvekit.model.text.Text;
import delvekit.model.world.World;
import java.util.Optional;

/** Goes over everything within ten feet for traps and secret doors, taking 20. */
public record Search(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.checkAtPeace(world, actor, hero -> Optional.empty());
    }

    @Override
    public void perform(Resolution resolution) {
        if (!new Searching(resolution).search(resolution.actor(actor), 20)) {
            resolution.emit(new Incident.NothingFound(actor));
        }
        PassingTime.passRound(resolution);
    }
}
