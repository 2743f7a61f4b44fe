package delvekit.model.rules.command;

import delvekit.model.content.ActionCost;
import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Incident;
import delvekit.model.rules.ReadyTrigger;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.encounter.TurnOrder;
import delvekit.model.schema.Tag;
import delvekit.model.state.Tally;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;

/** Spends a standard action, and the rest of the turn, to attack the first enemy that gives a cue. */
@Tag("ready")
public record ReadyAction(String actor, ReadyTrigger cue) implements Command {

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.check(
                world,
                actor,
                user -> ActionEconomy.unlessFighting(world)
                        .or(() -> ActionEconomy.lacks(world, user, ActionCost.STANDARD)));
    }

    @Override
    public void perform(Resolution resolution) {
        Actor user = resolution.actor(actor);
        user.tallies().set(Tally.Sort.READIED, cue, 1);
        resolution.emit(new Incident.Readied(user.id(), cue));
        new TurnOrder(resolution).next();
    }
}
