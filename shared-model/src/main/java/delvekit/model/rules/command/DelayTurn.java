package delvekit.model.rules.command;

import delvekit.model.query.ActionEconomy;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.encounter.TurnOrder;
import delvekit.model.schema.Tag;
import delvekit.model.state.ActionsSpent;
import delvekit.model.state.Battle;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/** Puts off a turn until just after another creature's, where it then stays. */
@Tag("delay")
public record DelayTurn(String actor, String after) implements Command {
    /** Those who act later this round, in order. */
    public static List<Actor> later(World world, String actor) {
        return world.battle().stream()
                .flatMap(fight -> fight.actors().stream()
                        .dropWhile(id -> !id.equals(actor))
                        .skip(1))
                .flatMap(id -> world.actor(id).stream())
                .filter(other -> !other.isDown())
                .toList();
    }

    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.check(
                world,
                actor,
                user -> ActionEconomy.unlessFighting(world)
                        .or(() -> ActionEconomy.refuseIf(
                                !ActionEconomy.spent(world).equals(ActionsSpent.NOTHING)
                                        || world.battle().orElseThrow().extra() > 0,
                                Refusal.TOO_LATE_TO_DELAY))
                        .or(() -> ActionEconomy.refuseIf(
                                later(world, actor).stream()
                                        .noneMatch(other -> other.id().equals(after)),
                                later(world, actor).isEmpty()
                                        ? Refusal.NOBODY_ACTS_LATER_THIS_ROUND
                                        : Refusal.CHOOSE_SOMEONE_WHO_ACTS_LATER_THIS_ROUND)));
    }

    @Override
    public void perform(Resolution resolution) {
        Battle fight = resolution.world().battle().orElseThrow();
        Battle.Place next = fight.cycle().get(fight.cycle().indexOf(fight.place()) + 1);
        Actor user = resolution.actor(actor);
        user.tallies().set(Tally.Sort.DELAYED, "", 1);
        resolution.emit(new Incident.Delayed(user.id(), after));
        resolution.world().setBattle(Optional.of(fight.moving(actor, after, true)));
        new TurnOrder(resolution).begin(next, fight.round());
    }
}
