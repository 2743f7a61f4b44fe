package delvekit.model.core;

/** A source of die rolls. A roll depends on its key alone, so adding one roll to a turn does not shift the rest. */
@FunctionalInterface
public interface Dice {
    /** A number from 1 to {@code sides}. */
    int roll(String key, int sides);

    /** What a die is rolled for. Resistance is a caster level check. */
    enum Purpose {
        ATTACK,
        CONFIRM,
        SAVE,
        CHECK,
        RESISTANCE,
        PERCENT,
        OTHER
    }

    /** Fair dice pay no heed to the purpose. An example fixes its dice by it. */
    default int roll(Purpose purpose, String key, int sides) {
        return roll(key, sides);
    }

    static Dice seeded(long seed) {
        return (key, sides) -> Math.floorMod(Ids.hash(seed, key), sides) + 1;
    }

    /** From 0 up to 1, and the same for one seed and occasion. */
    static double chance(long seed, String occasion) {
        return (Ids.hash(seed, occasion) >>> 11) / (double) (1L << 53);
    }
}
