package delvekit.runtime.hud;

import delvekit.model.grid.Square;
import delvekit.model.text.KeyLabel;
import delvekit.model.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Everything that a key can be bound to. */
public enum KeyAction {
    NORTH(Sort.WALKING, KeyLabel.NORTH, "W", "UP", "NUMPAD8"),
    EAST(Sort.WALKING, KeyLabel.EAST, "D", "RIGHT", "NUMPAD6"),
    SOUTH(Sort.WALKING, KeyLabel.SOUTH, "S", "DOWN", "NUMPAD2"),
    WEST(Sort.WALKING, KeyLabel.WEST, "A", "LEFT", "NUMPAD4"),
    NORTH_EAST(Sort.WALKING, KeyLabel.NORTH_EAST, "E", "NUMPAD9"),
    SOUTH_EAST(Sort.WALKING, KeyLabel.SOUTH_EAST, "C", "NUMPAD3"),
    SOUTH_WEST(Sort.WALKING, KeyLabel.SOUTH_WEST, "Z", "NUMPAD1"),
    NORTH_WEST(Sort.WALKING, KeyLabel.NORTH_WEST, "Q", "NUMPAD7"),
    ATTACK(Sort.ABILITY, KeyLabel.ATTACK, "X"),
    CAST(Sort.ABILITY, KeyLabel.CAST_A_SPELL, "K"),
    USE_ITEM(Sort.ABILITY, KeyLabel.USE_AN_ITEM, "U"),
    WALK_TO(Sort.ABILITY, KeyLabel.WALK_TO_SQUARE, "G"),
    AUTOWALK(Sort.ABILITY, KeyLabel.AUTOWALK, "O", "NUMPAD5"),
    USE(Sort.ABILITY, KeyLabel.USE_NEAREST_THING, "F"),
    GROUND(Sort.ABILITY, KeyLabel.PICK_UP_OR_PUT_DOWN, "Y"),
    MENU(Sort.ABILITY, KeyLabel.EVERY_ABILITY, "M"),
    HOTBAR_1("DIGIT1"),
    HOTBAR_2("DIGIT2"),
    HOTBAR_3("DIGIT3"),
    HOTBAR_4("DIGIT4"),
    HOTBAR_5("DIGIT5"),
    HOTBAR_6("DIGIT6"),
    HOTBAR_7("DIGIT7"),
    HOTBAR_8("DIGIT8"),
    HOTBAR_9("DIGIT9"),
    HOTBAR_10("DIGIT0"),
    CONFIRM(Sort.INSTANT, KeyLabel.CONFIRM, "ENTER"),
    PASS(Sort.INSTANT, KeyLabel.END_TURN_OR_SEARCH, "SPACE"),
    BACK(Sort.INSTANT, KeyLabel.CANCEL_OR_OPEN_GAMES_MENU, "ESCAPE"),
    NEXT(Sort.INSTANT, KeyLabel.NEXT_TARGET_OR_HERO, "TAB"),
    INVENTORY(Sort.INSTANT, KeyLabel.INVENTORY, "I"),
    SHEET(Sort.INSTANT, KeyLabel.CHARACTER_SHEET, "P"),
    SPELL_BOOK(Sort.INSTANT, KeyLabel.SPELL_BOOK, "B"),
    JOURNAL(Sort.INSTANT, KeyLabel.JOURNAL, "J"),
    HISTORY(Sort.INSTANT, KeyLabel.CONVERSATION_HISTORY, "H"),
    LOOK(Sort.INSTANT, KeyLabel.LOOK_AROUND, "L"),
    INSPECT(Sort.INSTANT, KeyLabel.INSPECT, "SLASH"),
    ORDERS(Sort.INSTANT, KeyLabel.ORDERS, "COMMA"),
    REST(Sort.INSTANT, KeyLabel.REST, "R"),
    AUTO_PLAY(Sort.INSTANT, KeyLabel.AUTO_PLAY_FOR_THIS_HERO, "F2"),
    TAKE_OVER(Sort.INSTANT, KeyLabel.AUTO_PLAY_THIS_FIGHT_OR_TAKE, "T"),
    ZOOM_IN(Sort.INSTANT, KeyLabel.ZOOM_IN, "EQUALS", "ADD"),
    ZOOM_OUT(Sort.INSTANT, KeyLabel.ZOOM_OUT, "MINUS", "SUBTRACT"),
    QUICK_SAVE(Sort.INSTANT, KeyLabel.QUICK_SAVE, "F5"),
    QUICK_LOAD(Sort.INSTANT, KeyLabel.QUICK_LOAD, "F9"),
    REPORT(Sort.INSTANT, KeyLabel.WRITE_REPORT_FOR_AUTHOR, "F8"),
    DEBUG(Sort.INSTANT, KeyLabel.SHOW_SHAPES_OF_AREAS, "F3"),
    HIGHLIGHT(Sort.HELD, KeyLabel.HIGHLIGHT_CREATURES_AND_OBJECTS, "V"),
    MINIMAP(Sort.HELD, KeyLabel.MINIMAP, "N");

    public enum Sort {
        WALKING,
        ABILITY,
        HOTBAR,
        INSTANT,
        HELD;

        public Text title() {
            return switch (this) {
                case WALKING -> KeyLabel.WALKING;
                case ABILITY -> KeyLabel.ABILITIES_WHICH_ASK_FOR_TARGET_OR_ITEM;
                case HOTBAR -> KeyLabel.HOTBAR_AND_ANSWERS;
                case INSTANT -> KeyLabel.INSTANT_ACTIONS;
                case HELD -> KeyLabel.PRESS_AND_HOLD;
            };
        }
    }

    private final Sort sort;
    private final KeyLabel label;
    private final String keys;

    KeyAction(String key) {
        this(Sort.HOTBAR, KeyLabel.HOTBAR, key);
    }

    KeyAction(Sort sort, KeyLabel label, String... keys) {
        this.sort = sort;
        this.label = label;
        this.keys = String.join(" ", keys);
    }

    public static List<KeyAction> of(Sort sort) {
        return Arrays.stream(values()).filter(control -> control.sort == sort).toList();
    }

    public Sort sort() {
        return sort;
    }

    public Text label() {
        return label == KeyLabel.HOTBAR ? label.with(slot() + 1) : label;
    }

    List<String> usualKeys() {
        return List.of(keys.split(" ", -1));
    }

    /** From 0; -1 for what is not on the hotbar. */
    public int slot() {
        return of(Sort.HOTBAR).indexOf(this);
    }

    public Optional<Square> direction() {
        return sort == Sort.WALKING ? Optional.of(Square.STEPS.get(of(sort).indexOf(this))) : Optional.empty();
    }
}
