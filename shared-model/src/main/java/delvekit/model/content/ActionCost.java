package delvekit.model.content;

import delvekit.model.core.Words;

/** How much of a turn something takes, slowest first. */
public enum ActionCost {
    FULL_ROUND,
    STANDARD,
    MOVE,
    SWIFT,
    FREE;

    public String describe() {
        return (this == FULL_ROUND ? "full-round" : Words.plain(this)) + " action";
    }
}
