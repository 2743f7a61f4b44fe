package delvekit.model.content.area;

import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import java.util.List;

/** How a spell, action or item chooses its targets. */
public sealed interface Aim
        permits Aim.OneCreature,
                Aim.Self,
                Aim.Burst,
                Aim.Around,
                Aim.Cone,
                Aim.Line,
                Aim.Missiles,
                Aim.EnemiesInReach,
                Aim.Chain,
                Aim.Point,
                Aim.Shapes,
                Aim.Several,
                Aim.Corpse {
    String describe();

    default Affects affects() {
        return Affects.EVERYONE;
    }

    /** Its area, if it has one. */
    default List<Shape> shapes() {
        return List.of();
    }

    default Anchor anchor() {
        return Anchor.SQUARE_AIMED_AT;
    }

    /** Whether the user chooses where it goes. */
    default boolean isAimed() {
        return !(this instanceof Self || this instanceof Around || this instanceof EnemiesInReach);
    }

    default boolean needsCreature() {
        return this instanceof OneCreature
                || this instanceof Missiles
                || this instanceof Chain
                || this instanceof Several;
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

            @Override Affects affects,

            @Doc(
                    label = "Spreads",
                    value = "It goes round corners, as far as its radius reaches by that way, and cover is no help.")
            boolean spreads)
            implements Aim {
        public Burst(int radius, Affects affects) {
            this(radius, affects, false);
        }

        @Override
        public String describe() {
            return Words.plain(affects) + " within " + radius + " feet of a square"
                    + (spreads ? ", round corners too" : "");
        }

        @Override
        public List<Shape> shapes() {
            return List.of(Shape.still(new ShapeOutline.Circle(radius)));
        }
    }

    @Doc("Everyone near the user. It counts among its own allies.")
    record Around(
            @Doc(unit = "feet") @Default("30") @Range(min = 5, max = 360, step = 5)
            int radius,

            @Override Affects affects)
            implements Aim {
        @Override
        public String describe() {
            return Words.plain(affects) + " within " + radius + " feet";
        }

        @Override
        public List<Shape> shapes() {
            return List.of(Shape.still(new ShapeOutline.Circle(radius)));
        }

        @Override
        public Anchor anchor() {
            return Anchor.CASTER;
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

        @Override
        public List<Shape> shapes() {
            return List.of(Shape.still(new ShapeOutline.Cone(length, 90)));
        }

        @Override
        public Anchor anchor() {
            return Anchor.CASTER;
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

        @Override
        public List<Shape> shapes() {
            return List.of(Shape.still(new ShapeOutline.Rectangle(length, 1)));
        }

        @Override
        public Anchor anchor() {
            return Anchor.CASTER;
        }
    }

    @Doc("Several missiles, at one creature or shared among several; each has the effects.")
    record Missiles(@Doc("At most 20 fly.") @Default("3") Formula count) implements Aim {
        public static final int MOST = 20;

        @Override
        public String describe() {
            return count.inWords() + (count.toString().equals("1") ? " missile" : " missiles");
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

    @Doc("It leaps from one creature to the nearest that it has not yet struck.")
    record Chain(
            @Doc("At most 20.") @Default("3") Formula targets,

            @Doc(unit = "feet") @Default("30") @Range(min = 5, max = 120, step = 5)
            int jump,

            @Default("enemies") @Override Affects affects)
            implements Aim {
        @Override
        public String describe() {
            return "a chain of " + targets.inWords() + " creatures, each within " + jump + " feet of the last";
        }
    }

    @Doc("The creature aimed at, and others near it: those that the user picks, or else the nearest.")
    record Several(
            @Doc("At most 20.") @Default("casterLevel") Formula targets,

            @Doc(label = "Within", unit = "feet of the first") @Default("30") @Range(min = 5, max = 400, step = 5)
            int within,

            @Default("enemies") @Override Affects affects)
            implements Aim {
        @Override
        public String describe() {
            return "up to " + targets.inWords() + " "
                    + (affects == Affects.EVERYONE ? "creatures" : Words.plain(affects)) + ", within " + within
                    + " feet of the first";
        }
    }

    @Doc("A dead body.")
    record Corpse() implements Aim {
        @Override
        public String describe() {
            return "a corpse";
        }
    }

    @Doc("A square, for zones, summoning and teleporting.")
    record Point() implements Aim {
        @Override
        public String describe() {
            return "a square";
        }
    }

    @Doc("Any shapes. Everything that they pass over as they move is struck, once.")
    record Shapes(
            @Default("[{}]") @Override List<Shape> shapes,
            @Doc(label = "Start from") @Override Anchor anchor,
            @Override Affects affects)
            implements Aim {
        @Override
        public String describe() {
            return Words.plain(affects) + " in " + Shape.describe(shapes)
                    + (anchor == Anchor.CASTER ? ", from the user" : "");
        }
    }

    enum Anchor {
        SQUARE_AIMED_AT,
        CASTER
    }

    enum Affects {
        EVERYONE,
        ENEMIES,
        ALLIES
    }
}
