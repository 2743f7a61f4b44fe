package delvekit.runtime.screen;

import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.TextBox;
import delvekit.runtime.widget.Ui;
import java.util.Optional;

/** A window over the game, which takes all input while it is on top. The arrows, Tab, Enter and Esc work the same in each. */
public interface Screen {
    void draw(Pen pen, Ui ui, Box view);

    /** Says whether it used the key. */
    default boolean press(String key) {
        return false;
    }

    /** Where it has one, typing goes there, and letters are not commands. */
    default Optional<TextBox> field() {
        return Optional.empty();
    }

    /** Whether the player may simply close it. */
    default boolean isOptional() {
        return true;
    }
}
