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
    PARTY_RESTS
}
