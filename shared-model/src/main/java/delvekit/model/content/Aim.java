package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

/** How a spell chooses its targets. */
public sealed interface Aim permits Aim.OneCreature, Aim.Burst, Aim.Missiles {
    String describe();

    @Doc("One creature in sight.")
    record OneCreature() implements Aim {
        @Override
        public String describe() {
            return "one creature";
        }
    }

    @Doc("Everyone near a square whom no wall shelters.")
    record Burst(
            @Doc(unit = "feet") @Default("20") @Range(min = 5, max = 120, step = 5)
            int radius,

            Affects affects) implements Aim {
        @Override
        public String describe() {
            return Words.plain(affects) + " within " + radius + " feet of a square";
        }
    }

    @Doc("Several missiles at one creature; each has the spell's effects.")
    record Missiles(@Doc("At most 20 fly.") @Default("3") Formula count) implements Aim {
        public static final int MOST = 20;

        @Override
        public String describe() {
            return count + " missiles at one creature";
        }
    }

    enum Affects {
        EVERYONE,
        ENEMIES,
        ALLIES
    }
}
