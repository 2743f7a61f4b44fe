package delvekit.model.rules;

import delvekit.model.text.Text;
import java.util.Optional;

/** Looks over the bodies and the ground nearby, which takes no time. It follows a walk there. */
public record Rummage(String actor) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return Turn.check(world, actor, hero -> Optional.empty());
    }

    @Override
    public void perform(Play play) {
        play.emit(new Event.Opened(""));
    }
}
