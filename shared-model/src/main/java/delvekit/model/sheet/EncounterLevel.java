package delvekit.model.sheet;

/** How hard some creatures are together, and the treasure that the reference gives for that. */
public final class EncounterLevel {
    private static final int[] TREASURE = {
        300, 600, 900, 1200, 1600, 2000, 2600, 3400, 4500, 5800, 7500, 9800, 13_000, 17_000, 22_000, 28_000, 36_000,
        47_000, 61_000, 80_000
    };

    private EncounterLevel() {}

    /** What adds up. Twice as much is two levels higher, and below 2 challenges simply add. */
    public static double power(double challenge) {
        return challenge < 2 ? challenge : Math.pow(2, challenge / 2);
    }

    /** A whole number, from 1 up. */
    public static double ofPower(double power) {
        return power < 0.95 ? power : Math.round(power < 2 ? power : 2 * Math.log(power) / Math.log(2));
    }

    /** In gold. */
    public static int treasure(double level) {
        return level < 1 ? (int) Math.round(TREASURE[0] * level) : TREASURE[Math.min(TREASURE.length, (int) level) - 1];
    }
}
