package delvekit.runtime.window;

import delvekit.runtime.gl.Displays;
import org.lwjgl.util.tinyfd.TinyFileDialogs;

/** Tells of a failure to start, where a double-click has left nobody a terminal to read it in. */
public final class Alerts {
    /** The launchers set it when there is none. */
    private static final String PROPERTY = "delvekit.alerts";

    private Alerts() {}

    public static void show(String message) {
        if (Boolean.getBoolean(PROPERTY) && Displays.available()) {
            // The library refuses a text with quotation marks in it.
            TinyFileDialogs.tinyfd_messageBox(
                    "Delvekit cannot start", message.replaceAll("['\"`]", "’").replace("$", "＄"), "ok", "error", 1);
        }
    }
}
