package delvekit.runtime.hud;

import delvekit.model.content.Picture;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Command;
import delvekit.model.rules.World;
import delvekit.runtime.scene.Token;
import java.util.List;
import java.util.Optional;

/** The game as the HUD sees and drives it. */
public interface Table {
    /** The world on screen, which trails the rules while their events are played. */
    World world();

    Token token(Actor actor);
    /** Whose turn is being shown, or outside a fight who leads. */
    Actor active();
    /** Whether everything has been shown, and the game is waiting for the player. */
    boolean waiting();

    /** The hotbar's. */
    List<Choice> actions();

    List<Drawer> drawers();

    void issue(Command command);

    void pick(Actor actor);
    /** The ways to go on once the game has ended. */
    List<Choice> restarts();

    /** @param refusal why it cannot be done now, if it cannot */
    record Choice(
            String name,
            String help,
            Optional<Picture> icon,
            String count,
            Optional<String> refusal,
            boolean chosen,
            boolean setting,
            Runnable run) {
        /** One that is not a setting, and so closes the menu. */
        public Choice(
                String name,
                String help,
                Optional<Picture> icon,
                String count,
                Optional<String> refusal,
                boolean chosen,
                Runnable run) {
            this(name, help, icon, count, refusal, chosen, false, run);
        }
    }

    /** A page of the menu. It is never empty. */
    record Drawer(String name, List<Choice> choices) {}
}
