package delvekit.runtime.hud;

import delvekit.model.core.OperatingSystem;

/** Names keys as this system's keyboard does. */
public final class KeyWords {
    private KeyWords() {}

    /** For the program's own sentences, in which Ctrl is the key for shortcuts. */
    public static String of(String sentence) {
        return OperatingSystem.HERE == OperatingSystem.MACOS
                ? sentence.replaceAll("\\bCtrl\\b", "Cmd").replaceAll("\\bAlt\\b", "Option")
                : sentence;
    }
}
