package delvekit.runtime.hud;

import delvekit.model.schema.Default;
import delvekit.model.schema.Schema;

/** The key that passes between editor and game.
 * @param key as JavaFX names it */
public record Hotkey(
        @Default("S") String key, @Default("true") boolean alt, boolean control) {
    public static final Hotkey USUAL = Schema.defaults(Hotkey.class);

    /** AltGr arrives as Ctrl+Alt on Windows, and types letters, so the modifiers must be exactly these. */
    public boolean matches(String pressed, boolean altDown, boolean controlDown) {
        return key.equals(pressed) && alt == altDown && control == controlDown;
    }

    public String label() {
        return (control ? "Ctrl+" : "") + (alt ? KeyWords.of("Alt+") : "") + PlayerOptions.cap(key);
    }
}
