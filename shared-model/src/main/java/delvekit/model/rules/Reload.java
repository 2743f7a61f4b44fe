package delvekit.model.rules;

import delvekit.model.content.Circumstance;
import delvekit.model.sheet.Armament;
import delvekit.model.sheet.Offence;
import delvekit.model.state.Tally;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Optional;

/** Loads a weapon that has been shot. It provokes. */
public record Reload(String actor) implements Command {
    public static Optional<Armament> unloaded(Actor actor) {
        return actor.sheet().attacks().stream()
                .filter(with -> with.ranged() && actor.tallies().has(Tally.Sort.UNLOADED, with.name()))
                .findFirst();
    }

    @Override
    public Optional<Text> refusal(World world) {
        return Turn.check(
                world,
                actor,
                user -> unloaded(user)
                        .map(with -> Turn.lacks(
                                world, user, Offence.reload(user.sheet().atRest(), with)))
                        .orElse(Optional.of(Refusal.NOTHING_NEEDS_RELOADING)));
    }

    @Override
    public void perform(Play play) {
        Actor user = play.actor(actor);
        Armament with = unloaded(user).orElseThrow();
        ActionSpending.spend(play, user, Offence.reload(user.sheet().atRest(), with));
        new Opportunities(play)
                .provoke(
                        user,
                        Situations.of(play.world(), user).wielding(with).plus(Circumstance.RELOADING, true),
                        foe -> true);
        if (user.canAct()) {
            user.tallies().set(Tally.Sort.UNLOADED, with.name(), 0);
            play.emit(new Incident.Reloaded(user.id()));
        }
    }
}
