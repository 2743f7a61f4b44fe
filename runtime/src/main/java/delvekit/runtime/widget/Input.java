package delvekit.runtime.widget;

import delvekit.model.grid.Square;
import java.util.Optional;

/** Something that the player did, in the same terms whichever window it came from. */
public sealed interface Input {
    record Pointed(double x, double y) implements Input {}

    record Clicked(double x, double y) implements Input {}
    /** The secondary button, pressed. */
    record Cancelled() implements Input {}
    /** A drag with the secondary or middle button. */
    record Dragged(double dx, double dy) implements Input {}
    /** @param notches positive away from the player */
    record Scrolled(double notches) implements Input {}

    record Stepped(Square direction) implements Input {}
    /** @param index from 0, for the key 1 */
    record Numbered(int index) implements Input {}

    enum Key implements Input {
        CONFIRM,
        PASS,
        BACK,
        NEXT,
        MENU,
        JOURNAL,
        HISTORY,
        TAKE_OVER,
        DEBUG,
        USE,
        QUICK_SAVE,
        QUICK_LOAD
    }

    /** What a key does, by its name in capitals, such as {@code LEFT}, {@code NUMPAD7} or {@code DIGIT1}. */
    static Optional<Input> ofKey(String name) {
        if (name.matches("DIGIT[1-9]")) {
            return Optional.of(new Numbered(name.charAt(name.length() - 1) - '1'));
        }
        return Optional.ofNullable(
                switch (name) {
                    case "UP", "W", "NUMPAD8", "KP_UP" -> new Stepped(new Square(0, -1));
                    case "DOWN", "S", "NUMPAD2", "KP_DOWN" -> new Stepped(new Square(0, 1));
                    case "LEFT", "A", "NUMPAD4", "KP_LEFT" -> new Stepped(new Square(-1, 0));
                    case "RIGHT", "D", "NUMPAD6", "KP_RIGHT" -> new Stepped(new Square(1, 0));
                    case "Q", "NUMPAD7" -> new Stepped(new Square(-1, -1));
                    case "E", "NUMPAD9" -> new Stepped(new Square(1, -1));
                    case "Z", "NUMPAD1" -> new Stepped(new Square(-1, 1));
                    case "C", "NUMPAD3" -> new Stepped(new Square(1, 1));
                    case "ENTER" -> Key.CONFIRM;
                    case "SPACE" -> Key.PASS;
                    case "ESCAPE" -> Key.BACK;
                    case "TAB" -> Key.NEXT;
                    case "M" -> Key.MENU;
                    case "T" -> Key.TAKE_OVER;
                    case "J" -> Key.JOURNAL;
                    case "H" -> Key.HISTORY;
                    case "F" -> Key.USE;
                    case "F3" -> Key.DEBUG;
                    case "F5" -> Key.QUICK_SAVE;
                    case "F9" -> Key.QUICK_LOAD;
                    default -> null;
                });
    }
}
