package delvekit.runtime.window;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_APOSTROPHE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSLASH;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_BACKSPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_COMMA;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DELETE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_END;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_EQUAL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F12;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_GRAVE_ACCENT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_HOME;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_INSERT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_0;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_9;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ADD;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_ENTER;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_KP_SUBTRACT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_BRACKET;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_MINUS;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PERIOD;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_BRACKET;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SEMICOLON;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SLASH;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SPACE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_Z;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** GLFW's keys by the names that JavaFX has for them, so that one set of bindings serves both windows. */
final class KeyNames {
    private static final Map<Integer, String> NAMED_KEYS = Map.ofEntries(
            Map.entry(GLFW_KEY_UP, "UP"),
            Map.entry(GLFW_KEY_DOWN, "DOWN"),
            Map.entry(GLFW_KEY_LEFT, "LEFT"),
            Map.entry(GLFW_KEY_RIGHT, "RIGHT"),
            Map.entry(GLFW_KEY_ENTER, "ENTER"),
            Map.entry(GLFW_KEY_KP_ENTER, "ENTER"),
            Map.entry(GLFW_KEY_SPACE, "SPACE"),
            Map.entry(GLFW_KEY_ESCAPE, "ESCAPE"),
            Map.entry(GLFW_KEY_TAB, "TAB"),
            Map.entry(GLFW_KEY_BACKSPACE, "BACK_SPACE"),
            Map.entry(GLFW_KEY_DELETE, "DELETE"),
            Map.entry(GLFW_KEY_INSERT, "INSERT"),
            Map.entry(GLFW_KEY_HOME, "HOME"),
            Map.entry(GLFW_KEY_END, "END"),
            Map.entry(GLFW_KEY_PAGE_UP, "PAGE_UP"),
            Map.entry(GLFW_KEY_PAGE_DOWN, "PAGE_DOWN"),
            Map.entry(GLFW_KEY_MINUS, "MINUS"),
            Map.entry(GLFW_KEY_EQUAL, "EQUALS"),
            Map.entry(GLFW_KEY_COMMA, "COMMA"),
            Map.entry(GLFW_KEY_PERIOD, "PERIOD"),
            Map.entry(GLFW_KEY_SLASH, "SLASH"),
            Map.entry(GLFW_KEY_SEMICOLON, "SEMICOLON"),
            Map.entry(GLFW_KEY_APOSTROPHE, "QUOTE"),
            Map.entry(GLFW_KEY_GRAVE_ACCENT, "BACK_QUOTE"),
            Map.entry(GLFW_KEY_LEFT_BRACKET, "OPEN_BRACKET"),
            Map.entry(GLFW_KEY_RIGHT_BRACKET, "CLOSE_BRACKET"),
            Map.entry(GLFW_KEY_BACKSLASH, "BACK_SLASH"),
            Map.entry(GLFW_KEY_KP_ADD, "ADD"),
            Map.entry(GLFW_KEY_KP_SUBTRACT, "SUBTRACT"));

    private KeyNames() {}

    /**
     * GLFW numbers keys by their places on an American keyboard, and JavaFX by what is printed on them.
     *
     * @param printed what the player's layout has there, if it is a character
     */
    static String of(int place, @Nullable String printed) {
        // The row of digits keeps its places, since a French keyboard has other signs there. So do the letters of other
        // alphabets.
        if (printed == null
                || printed.length() != 1
                || place >= GLFW_KEY_ESCAPE
                || (place >= GLFW_KEY_0 && place <= GLFW_KEY_9)) {
            return of(place);
        }
        char sign = Character.toUpperCase(printed.charAt(0));
        // GLFW's number for a key is that of its sign in ASCII.
        return sign < 0x7f
                ? of(sign)
                : Character.UnicodeScript.of(sign) == Character.UnicodeScript.LATIN ? "" : of(place);
    }

    /** Empty for one that cannot be bound. */
    private static String of(int key) {
        if (key >= GLFW_KEY_0 && key <= GLFW_KEY_9) {
            return "DIGIT" + (key - GLFW_KEY_0);
        }
        if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
            return "F" + (key - GLFW_KEY_F1 + 1);
        }
        if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
            return "NUMPAD" + (key - GLFW_KEY_KP_0);
        }
        return key >= GLFW_KEY_A && key <= GLFW_KEY_Z ? Character.toString(key) : NAMED_KEYS.getOrDefault(key, "");
    }
}
