package delvekit.model.rules;

/** An enemy steps where it can be attacked, or starts a spell there. */
public enum ReadyTrigger {
    APPROACH,
    SPELL,
    /** Not an attack: it answers an enemy's spell with the same one, or with one that dispels. */
    COUNTERSPELL
}
