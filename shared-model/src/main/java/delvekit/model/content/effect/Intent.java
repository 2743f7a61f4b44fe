package delvekit.model.content.effect;

/** What an effect is for, which tells the computer whom to aim it at and the player whom it would hurt. */
public enum Intent {
    HARMS,
    /** It gives something new. */
    HELPS,
    /** It heals, or lifts what harms. */
    MENDS,
    /** It lifts something, which mends a friend and harms an enemy. */
    LIFTS,
    /** It only holds other effects, or works on a place. */
    NONE
}
