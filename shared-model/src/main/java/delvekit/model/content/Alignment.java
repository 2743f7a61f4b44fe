package delvekit.model.content;

/** A creature's outlook, which holy and unholy things can tell. */
public enum Alignment {
    NEUTRAL,
    LAWFUL_GOOD,
    NEUTRAL_GOOD,
    CHAOTIC_GOOD,
    LAWFUL_NEUTRAL,
    CHAOTIC_NEUTRAL,
    LAWFUL_EVIL,
    NEUTRAL_EVIL,
    CHAOTIC_EVIL;

    public enum Leaning {
        GOOD,
        EVIL,
        LAWFUL,
        CHAOTIC,
        NEUTRAL
    }

    public boolean leans(Leaning leaning) {
        return name().contains(leaning.name());
    }
}
