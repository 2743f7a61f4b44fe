package delvekit.model.world;

/** How near to death a creature is. */
public enum Health {
    STANDING,
    /** At exactly 0 hit points. */
    DISABLED,
    DYING,
    STABLE,
    DEAD
}
