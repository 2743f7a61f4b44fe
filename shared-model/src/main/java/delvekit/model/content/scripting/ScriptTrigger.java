package delvekit.model.content.scripting;

public enum ScriptTrigger {
    USED,
    TALKED_TO,
    LOOTED,
    ENTERED,
    WOUNDED,
    KILLED,
    FIGHT_STARTS,
    ROUND_STARTS,
    FIGHT_ENDS,
    PARTY_RESTS,
    LEFT,
    STRUCK_BY_A_SPELL,
    ITEM_TAKEN,
    ITEM_USED,
    ITEM_EQUIPPED,
    BEFORE_USE,
    BEFORE_EXIT,
    BEFORE_REST;

    /** Whether it runs before what it guards, and so may refuse that. */
    public boolean guards() {
        return compareTo(BEFORE_USE) >= 0;
    }
}
