package delvekit.model.rules;

import delvekit.model.content.Cost;
import delvekit.model.state.Tally;
import delvekit.model.text.Text;
import java.util.Optional;

/** Spends a standard action, and the rest of the turn, to attack the first enemy that gives a cue. */
public record Ready(String actor, Cue cue) implements Command {
    /** An enemy steps where it can be attacked, or starts a spell there. */
    public enum Cue {
        APPROACH,
        SPELL,
        /** Not an attack: it answers an enemy's spell with the same one, or with one that dispels. */
        COUNTERSPELL
    }

    @Override
    public Optional<Text> refusal(World world) {
        return Turn.check(
                world, actor, user -> Turn.unlessFighting(world).or(() -> Turn.lacks(world, user, Cost.STANDARD)));
    }

    @Override
    public void perform(Play play) {
        Actor user = play.actor(actor);
        user.tallies().set(Tally.Sort.READIED, cue, 1);
        play.emit(new Incident.Readied(user.id(), cue));
        new Turns(play).next();
    }
}
