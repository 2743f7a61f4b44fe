package delvekit.model.rules;

import delvekit.model.text.Text;
import java.util.Optional;

/** Goes over everything within ten feet for traps and secret doors, taking 20. */
public record Search(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return Turn.checkAtPeace(world, actor, hero -> Optional.empty());
    }

    @Override
    public void perform(Play play) {
        if (!new Searching(play).search(play.actor(actor), 20)) {
            play.emit(new Incident.NothingFound(actor));
        }
        Clock.passRound(play);
    }
}
