package delvekit.model.balance;

/** How hard an author wants a fight to be. */
public enum Hardness {
    EASY(95, -2),
    FAIR(85, 0),
    HARD(70, 2),
    DEADLY(50, 3);

    private final int wins;
    private final int levels;

    Hardness(int wins, int levels) {
        this.wins = wins;
        this.levels = levels;
    }

    /** The percentage of the lab's fights that the party should win. */
    public int wins() {
        return wins;
    }

    public double encounterLevel(int partyLevel) {
        return Math.max(0.5, partyLevel + levels);
    }
}
