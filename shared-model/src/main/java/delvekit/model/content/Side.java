package delvekit.model.content;

/** Whose side a creature is on. */
public enum Side {
    HOSTILE,
    NEUTRAL,
    PARTY;

    public boolean opposes(Side other) {
        return this != other && this != NEUTRAL && other != NEUTRAL;
    }
}
