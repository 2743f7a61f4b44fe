package delvekit.model.text;

/** The names of keys, and of what they can be bound to. */
public enum KeyLabel implements Message {
    ABILITIES_WHICH_ASK_FOR_TARGET_OR_ITEM("Abilities, which ask for a target or item"),
    ATTACK("Attack"),
    AUTOWALK("Autowalk"),
    AUTO_PLAY_FOR_THIS_HERO("Auto-play for this hero"),
    AUTO_PLAY_THIS_FIGHT_OR_TAKE("Auto-play this fight, or take it over"),
    CANCEL_OR_OPEN_GAMES_MENU("Cancel, or open the game's menu"),
    CAST_A_SPELL("Cast a spell"),
    CHARACTER_SHEET("Character sheet"),
    CONFIRM("Confirm"),
    CONVERSATION_HISTORY("Conversation history"),
    EAST("East"),
    END_TURN_OR_SEARCH("End the turn, or search"),
    ESC("Esc"),
    EVERY_ABILITY("Every ability"),
    HIGHLIGHT_CREATURES_AND_OBJECTS("Highlight creatures and objects"),
    HOTBAR("Hotbar {0}"),
    HOTBAR_AND_ANSWERS("Hotbar, and answers"),
    INSPECT("Inspect the creature pointed at"),
    INSTANT_ACTIONS("Instant actions"),
    INVENTORY("Inventory"),
    JOURNAL("Journal"),
    LOOK_AROUND("Look around"),
    MINIMAP("Minimap"),
    NEXT_TARGET_OR_HERO("Next target or hero"),
    NORTH("North"),
    NORTH_EAST("North-east"),
    NORTH_WEST("North-west"),
    ORDERS("Marching order, sneaking and roles"),
    PAD_MINUS("Pad -"),
    PAD_PLUS("Pad +"),
    PICK_UP_OR_PUT_DOWN("Pick up or put down"),
    PRESS_AND_HOLD("Press and hold"),
    QUICK_LOAD("Quick-load"),
    QUICK_SAVE("Quick-save"),
    REST("Rest"),
    SHOW_SHAPES_OF_AREAS("Show the shapes of areas"),
    SOUTH("South"),
    SOUTH_EAST("South-east"),
    SOUTH_WEST("South-west"),
    SPELL_BOOK("Spell book"),
    USE_AN_ITEM("Use an item"),
    USE_NEAREST_THING("Use the nearest thing"),
    WALKING("Walking; with Shift, autowalk"),
    WALK_TO_SQUARE("Walk to a square"),
    WEST("West"),
    WRITE_REPORT_FOR_AUTHOR("Write a report for the author"),
    ZOOM_IN("Zoom in"),
    ZOOM_OUT("Zoom out");

    private final String pattern;

    KeyLabel(String pattern) {
        this.pattern = pattern;
    }

    @Override
    public String pattern() {
        return pattern;
    }

    @Override
    public String where() {
        return "The game's keys";
    }

    @Override
    public String toString() {
        return pattern;
    }
}
