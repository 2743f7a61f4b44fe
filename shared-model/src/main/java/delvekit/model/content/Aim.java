package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

/** How a spell, action or item chooses its targets. */
public sealed interface Aim
        permits Aim.OneCreature, Aim.Self, Aim.Burst, Aim.Around, Aim.Cone, Aim.Line, Aim.Missiles, Aim.EnemiesInReach {
    String describe();

    default Affects affects() {
        return Affects.EVERYONE;
    }

    /** Whether the user chooses where it goes. */
    default boolean isAimed() {
        return !(this instanceof Self || this instanceof Around || this instanceof EnemiesInReach);
    }

    default boolean needsCreature() {
        return this instanceof OneCreature || this instanceof Missiles;
    }

    @Doc("One creature in sight.")
    record OneCreature(@Override Affects affects) implements Aim {
        @Override
        public String describe() {
            return affects == Affects.EVERYONE ? "one creature" : affects == Affects.ALLIES ? "one ally" : "one enemy";
        }
    }

    @Doc("Only the user.")
    record Self() implements Aim {
        @Override
        public String describe() {
            return "the user";
        }
    }

    @Doc("Everyone near a square whom no wall shelters.")
    record Burst(
            @Doc(unit = "feet") @Default("20") @Range(min = 5, max = 120, step = 5)
            int radius,

            @Override Affects affects)
            implements Aim {
        @Override
        public String describe() {
            return Words.plain(affects) + " within " + radius + " feet of a square";
        }
    }

    @Doc("Everyone near the user. It counts among its own allies.")
    record Around(
            @Doc(unit = "feet") @Default("30") @Range(min = 5, max = 120, step = 5)
            int radius,

            @Override Affects affects)
            implements Aim {
        @Override
        public String describe() {
            return Words.plain(affects) + " within " + radius + " feet";
        }
    }

    @Doc("A quarter circle that spreads from the user.")
    record Cone(
            @Doc(unit = "feet") @Default("30") @Range(min = 5, max = 120, step = 5)
            int length,

            @Override Affects affects)
            implements Aim {
        @Override
        public String describe() {
            return Words.plain(affects) + " in a " + length + "-foot cone";
        }
    }

    @Doc("A line from the user, one square wide.")
    record Line(
            @Doc(unit = "feet") @Default("30") @Range(min = 5, max = 200, step = 5)
            int length,

            @Override Affects affects)
            implements Aim {
        @Override
        public String describe() {
            return Words.plain(affects) + " in a " + length + "-foot line";
        }
    }

    @Doc("Several missiles at one creature; each has the effects.")
    record Missiles(@Doc("At most 20 fly.") @Default("3") Formula count) implements Aim {
        public static final int MOST = 20;

        @Override
        public String describe() {
            return count.inWords() + " missiles at one creature";
        }
    }

    @Doc("Every enemy that the user could strike in melee.")
    record EnemiesInReach() implements Aim {
        @Override
        public Affects affects() {
            return Affects.ENEMIES;
        }

        @Override
        public String describe() {
            return "every enemy in reach";
        }
    }

    enum Affects {
        EVERYONE,
        ENEMIES,
        ALLIES
    }
}
