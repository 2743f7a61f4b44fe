package delvekit.model.rules;

import delvekit.model.text.Text;
import java.util.Optional;

/** Gives up the rest of a turn. */
public record EndTurn(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return Turn.checkTurn(world, actor, unused -> Turn.unlessFighting(world));
    }

    @Override
    public void perform(Play play) {
        new Turns(play).next();
    }
}
