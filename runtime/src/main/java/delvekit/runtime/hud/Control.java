package delvekit.runtime.hud;

import delvekit.model.grid.Square;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Everything that a key can be bound to. */
public enum Control {
    NORTH(Sort.WALKING, "North", "W", "UP", "NUMPAD8"),
    EAST(Sort.WALKING, "East", "D", "RIGHT", "NUMPAD6"),
    SOUTH(Sort.WALKING, "South", "S", "DOWN", "NUMPAD2"),
    WEST(Sort.WALKING, "West", "A", "LEFT", "NUMPAD4"),
    NORTH_EAST(Sort.WALKING, "North-east", "E", "NUMPAD9"),
    SOUTH_EAST(Sort.WALKING, "South-east", "C", "NUMPAD3"),
    SOUTH_WEST(Sort.WALKING, "South-west", "Z", "NUMPAD1"),
    NORTH_WEST(Sort.WALKING, "North-west", "Q", "NUMPAD7"),
    ATTACK(Sort.ABILITY, "Attack", "X"),
    CAST(Sort.ABILITY, "Cast a spell", "K"),
    USE_ITEM(Sort.ABILITY, "Use an item", "U"),
    WALK_TO(Sort.ABILITY, "Walk to a square", "G"),
    AUTOWALK(Sort.ABILITY, "Autowalk", "O", "NUMPAD5"),
    USE(Sort.ABILITY, "Use the nearest thing", "F"),
    GROUND(Sort.ABILITY, "Pick up or put down", "Y"),
    MENU(Sort.ABILITY, "Every ability", "M"),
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
    CONFIRM(Sort.INSTANT, "Confirm", "ENTER"),
    PASS(Sort.INSTANT, "End the turn, or search", "SPACE"),
    BACK(Sort.INSTANT, "Cancel, or open the game's menu", "ESCAPE"),
    NEXT(Sort.INSTANT, "Next target or hero", "TAB"),
    INVENTORY(Sort.INSTANT, "Inventory", "I"),
    SHEET(Sort.INSTANT, "Character sheet", "P"),
    SPELL_BOOK(Sort.INSTANT, "Spell book", "B"),
    JOURNAL(Sort.INSTANT, "Journal", "J"),
    HISTORY(Sort.INSTANT, "Conversation history", "H"),
    LOOK(Sort.INSTANT, "Look around", "L"),
    REST(Sort.INSTANT, "Rest", "R"),
    AUTO_PLAY(Sort.INSTANT, "Auto-play for this hero", "F2"),
    TAKE_OVER(Sort.INSTANT, "Auto-play this fight, or take it over", "T"),
    ZOOM_IN(Sort.INSTANT, "Zoom in", "EQUALS", "ADD"),
    ZOOM_OUT(Sort.INSTANT, "Zoom out", "MINUS", "SUBTRACT"),
    QUICK_SAVE(Sort.INSTANT, "Quick-save", "F5"),
    QUICK_LOAD(Sort.INSTANT, "Quick-load", "F9"),
    REPORT(Sort.INSTANT, "Write a report for the author", "F8"),
    DEBUG(Sort.INSTANT, "Show the shapes of areas", "F3"),
    HIGHLIGHT(Sort.HELD, "Highlight creatures and objects", "V"),
    MINIMAP(Sort.HELD, "Minimap", "N");

    public enum Sort {
        WALKING,
        ABILITY,
        HOTBAR,
        INSTANT,
        HELD;

        public String title() {
            return switch (this) {
                case WALKING -> "Walking; with Shift, autowalk";
                case ABILITY -> "Abilities, which ask for a target or item";
                case HOTBAR -> "Hotbar, and answers";
                case INSTANT -> "Instant actions";
                case HELD -> "Press and hold";
            };
        }
    }

    private final Sort sort;
    private final String label;
    private final String keys;

    Control(String key) {
        this(Sort.HOTBAR, "", key);
    }

    Control(Sort sort, String label, String... keys) {
        this.sort = sort;
        this.label = label;
        this.keys = String.join(" ", keys);
    }

    public static List<Control> of(Sort sort) {
        return Arrays.stream(values()).filter(control -> control.sort == sort).toList();
    }

    public Sort sort() {
        return sort;
    }

    public String label() {
        return label.isEmpty() ? "Hotbar " + (slot() + 1) : label;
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
