package delvekit.runtime.audio;

/** The built-in sounds that belong to no spell. */
public enum BuiltInSound {
    CLICK,
    REFUSAL,
    DOOR,
    COINS,
    SWISH,
    FANFARE,
    /** Stands in for a file that is missing or cannot be played. */
    PLACEHOLDER
}
