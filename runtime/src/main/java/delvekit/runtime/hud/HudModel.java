package delvekit.runtime.hud;

import delvekit.model.content.Picture;
import delvekit.model.rules.command.Command;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.scene.Token;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Optional;

/** The game as the HUD sees and drives it. */
public interface HudModel {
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

    /** What the moment offers outside a fight, such as an ambush. */
    List<Choice> prompts();

    void issue(Command command);

    void pick(Actor actor);

    /** Does what its key would. One that is held stays on until it is asked for again. */
    void perform(KeyAction control);

    boolean isHeld(KeyAction control);

    PlayerOptions options();

    /**
     * @param key by which it is bound to the hotbar; empty for one that cannot be
     * @param refusal why it cannot be done now, if it cannot
     * @param setting it leaves the menu open
     */
    record Choice(
            String key,
            Text name,
            Text help,
            Optional<Picture> icon,
            Text count,
            Optional<Text> refusal,
            boolean chosen,
            boolean setting,
            Runnable run) {
        public static final Choice BLANK = new Choice(
                "", Text.NONE, Text.NONE, Optional.empty(), Text.NONE, Optional.empty(), false, false, () -> {});

        public Choice as(String newKey, Text newName) {
            return new Choice(newKey, newName, help, icon, count, refusal, chosen, setting, run);
        }

        public Choice asSetting() {
            return new Choice("", name, help, icon, count, refusal, chosen, true, run);
        }

        Optional<Ui.Cargo> cargo() {
            return key.isEmpty() ? Optional.empty() : Optional.of(new Ui.Cargo(this, icon));
        }
    }

    /** A page of the menu. It is never empty. */
    record Drawer(Text name, List<Choice> choices) {}
}
