package delvekit.model.state;

/**
 * How much of the current turn is gone.
 *
 * @param left half squares remaining of a move that is under way; below zero, the cost of a step that is yet to be paid for
 * @param deeds how many things have been done, which keys the dice
 */
public record ActionsSpent(boolean standard, boolean move, boolean swift, Feet feet, int left, int deeds) {
    public static final ActionsSpent NOTHING = new ActionsSpent(false, false, false, Feet.STILL, 0, 0);

    /** A step that dodged no attack can still become the start of a walk; one that did cannot. */
    public enum Feet {
        STILL,
        STEPPED,
        STEPPED_AWAY,
        WALKED
    }
}
