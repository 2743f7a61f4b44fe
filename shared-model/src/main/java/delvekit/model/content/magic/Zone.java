package delvekit.model.content.magic;

import delvekit.model.content.DamageType;
import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Moment;
import delvekit.model.content.Named;
import delvekit.model.content.area.Aim;
import delvekit.model.content.area.Shape;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.visual.VisualEffect;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.core.Words;
import delvekit.model.schema.Among;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.FormatOneMigration;
import delvekit.model.schema.Migrated;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An area that lasts, and changes the ground or the air. Its shapes move from round to round. */
@RecordBuilder
@Migrated(FormatOneMigration.ZONE)
public record Zone(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        @Default("[{}]") List<Shape> shapes,

        @Doc(label = "Or drawn as a line", style = Doc.Style.FOLDED)
        Line line,

        @Doc("Its origin: the square aimed at, or where the caster stood.")
        Aim.Anchor anchor,

        @Doc(label = "Follows", value = "It goes with the creature at its origin, if there is one.")
        boolean follows,

        Aim.Affects affects,

        @Doc(label = "Warning", unit = "rounds", value = "It is shown for this long before it does anything.")
        @Range(min = 0, max = 10)
        int delay,

        @Doc(label = "Movement costs", unit = "times", value = "1 is no hindrance.")
        @Default("1")
        @Range(min = 1, max = 8)
        int cost,

        @Doc("What cannot pass it. Where sight is blocked, a creature more than 5 feet away has total concealment.")
        List<Barrier> blocks,

        @Doc("It fills the air, so fliers do not escape it.")
        boolean tall,

        @Doc(label = "Only on water", value = "It forms nowhere else, and can be walked on.")
        boolean afloat,

        @Doc(unit = "percent", value = "The chance that an attack into or through it misses.")
        @Range(min = 0, max = 100, step = 10)
        int concealment,

        @Doc(label = "Gives cover", value = "Against attacks that pass through it.")
        boolean cover,

        @Doc(label = "Those in it have") Ref<Condition> condition,

        @Doc(label = "Strikes on", value = "When its effects happen to those in it.")
        @Among(Moment.FOR_ZONES)
        @Default("[\"appearing\", \"entering\", \"turn-start\"]")
        List<Moment> cues,

        List<Effect> effects,

        @Doc(label = "On leaving", value = "They also happen to those in it when it ends.")
        List<Effect> leaving,

        @Doc(label = "Strikes once", value = "It then ends, as a glyph does.")
        boolean once,

        @Doc(label = "Outlasts the fight") boolean lingers,
        @Doc(label = "Cannot be dispelled") boolean steadfast,

        @Doc(label = "Hit points", unit = "a square", value = "With 0 it cannot be broken.") @Default("0")
        Formula hitPoints,

        @Doc("Taken off each blow at it.") @Range(min = 0, max = 99)
        int hardness,

        @Doc(label = "When struck") List<Reaction> reactions,
        @Required List<Ref<Keyword>> keywords,
        @Doc(label = "Colour") @Default("#cfd8e0") Rgb color,

        @Doc(label = "Drawn as", value = "A wall is built of the map's own stones.")
        Look look,

        @Doc(label = "Loops", value = "It plays over the zone's squares, in the zone's colour.")
        Ref<VisualEffect> preset)
        implements ForwardDeclared.Zone, Named, ZoneBuilder.With {

    public enum Barrier {
        MOVEMENT,
        BLOWS,
        MISSILES,
        SPELLS,
        SIGHT
    }

    public enum Look {
        GLOW,
        CLOUD,
        STRANDS,
        SLICK,
        FLAMES,
        OUTLINE,
        WALL
    }

    /** The caster draws it from square to square. One that is not drawn lies straight across the caster's line of sight. */
    public record Line(
            @Doc(unit = "feet", value = "With 0, the zone has its shapes instead.") @Default("0")
            Formula length,

            @Doc(label = "Far side from", unit = "feet") @Range(min = 0, max = 60, step = 5)
            int from,

            @Doc(
                    label = "Far side to",
                    unit = "feet",
                    value = "Above 0, the zone is a strip beyond the line, such as a wall's heat.")
            @Range(min = 0, max = 60, step = 5)
            int to) {
        public boolean exists() {
            return !length.isZero();
        }
    }

    /** What becomes of the squares that something strikes. */
    public record Reaction(
            @Doc(label = "By damage of") List<DamageType> types,

            @Doc(label = "Of at least", unit = "points") @Range(min = 0, max = 999)
            int least,

            @Doc(label = "Or by anything that is") Ref<Keyword> keyword,
            @Doc(label = "Clears") Clears clears,

            @Doc("Another zone that is left on those squares, for as long as this had to run.")
            Ref<Zone> becomes,

            @Doc("For those on the squares.") List<Effect> effects) {
        public enum Clears {
            THOSE_SQUARES,
            ALL_OF_IT,
            NOTHING
        }

        public String describe(EntryNames names) {
            return "Struck by "
                    + Stream.concat(
                                    types.stream().map(Words::plain),
                                    Stream.of(keyword).filter(Ref::isSet).map(ref -> names.of(Keyword.class, ref)))
                            .collect(Collectors.joining(" or "))
                    + ", it clears " + Words.plain(clears)
                    + (becomes.isSet() ? " and leaves " + names.of(Zone.class, becomes) : "")
                    + (effects.isEmpty() ? "." : ": " + Effect.describe(effects, names) + ".");
        }
    }

    /** Whether it acts on a creature that is in it at some moment. */
    public boolean strikesOn(Moment cue) {
        return cues.contains(cue) && !effects.isEmpty();
    }

    public boolean stops(Barrier what) {
        return blocks.contains(what);
    }
}
