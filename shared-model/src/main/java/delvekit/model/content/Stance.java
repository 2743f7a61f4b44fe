package delvekit.model.content;

/** How two sides stand towards each other, from worst to best. */
public enum Stance {
    HOSTILE,
    NEUTRAL,
    ALLIED
}
