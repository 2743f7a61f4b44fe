package delvekit.model.content;

/** A creature's size, with its modifier to attacks and armor class and the squares along each side of its space. */
public enum Size {
    FINE(8, 1),
    DIMINUTIVE(4, 1),
    TINY(2, 1),
    SMALL(1, 1),
    MEDIUM(0, 1),
    LARGE(-1, 2),
    HUGE(-2, 3),
    GARGANTUAN(-4, 4),
    COLOSSAL(-8, 6);

    private final int modifier;
    private final int squares;

    Size(int modifier, int squares) {
        this.modifier = modifier;
        this.squares = squares;
    }

    public int modifier() {
        return modifier;
    }

    public int squares() {
        return squares;
    }

    /** So many sizes larger, as far as there are any. */
    public Size plus(int steps) {
        return values()[Math.max(0, Math.min(values().length - 1, step() - FINE.step() + steps))];
    }

    public int grappleModifier() {
        return 4 * compareTo(MEDIUM);
    }

    /** 0 for Medium, and one more for each size up. */
    public int step() {
        return compareTo(MEDIUM);
    }

    /** In feet, for an upright creature. The smallest have none, and threaten no squares. */
    public int reach() {
        return compareTo(SMALL) < 0 ? 0 : squares * 5;
    }
}
