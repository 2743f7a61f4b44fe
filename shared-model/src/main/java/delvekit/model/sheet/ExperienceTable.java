package delvekit.model.sheet;

/** What levels cost, and what beaten enemies give. */
public final class ExperienceTable {
    private static final int FOR_AN_EQUAL = 300;

    private static final int WIDEST_GAP = 7;

    private ExperienceTable() {}

    public static int needed(int level) {
        return 500 * level * (level - 1);
    }

    /** For a whole party of one level. Every two points of challenge double it, and a far weaker foe gives nothing. */
    public static int award(double challenge, int level) {
        double gap = Math.max(1, challenge) - level;
        return gap < -WIDEST_GAP
                ? 0
                : (int) Math.round(
                        FOR_AN_EQUAL * level * Math.pow(2, Math.min(WIDEST_GAP, gap) / 2) * Math.min(1, challenge));
    }
}
