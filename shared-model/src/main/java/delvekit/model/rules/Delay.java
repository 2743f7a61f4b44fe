package delvekit.model.rules;

import delvekit.model.state.Battle;
import delvekit.model.state.Spent;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.List;
import java.util.Optional;

/** Puts off a turn until just after another creature's, where it then stays. */
public record Delay(String actor, String after) implements Command {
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
        return Turn.check(
                world,
                actor,
                user -> Turn.unlessFighting(world)
                        .or(() -> Turn.refuseIf(
                                !Turn.spent(world).equals(Spent.NOTHING)
                                        || world.battle().orElseThrow().extra() > 0,
                                Refusal.TOO_LATE_TO_DELAY))
                        .or(() -> Turn.refuseIf(
                                later(world, actor).stream()
                                        .noneMatch(other -> other.id().equals(after)),
                                later(world, actor).isEmpty()
                                        ? Refusal.NOBODY_ACTS_LATER_THIS_ROUND
                                        : Refusal.CHOOSE_SOMEONE_WHO_ACTS_LATER_THIS_ROUND)));
    }

    @Override
    public void perform(Play play) {
        Battle fight = play.world().battle().orElseThrow();
        Battle.Place next = fight.cycle().get(fight.cycle().indexOf(fight.place()) + 1);
        Actor user = play.actor(actor);
        user.tallies().set(Tally.Sort.DELAYED, "", 1);
        play.emit(new Incident.Delayed(user.id(), after));
        play.world().setBattle(Optional.of(fight.moving(actor, after, true)));
        new Turns(play).begin(next, fight.round());
    }
}
