package delvekit.model.content.magic;

import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Named;
import delvekit.model.content.area.Aim;
import delvekit.model.content.area.Shape;
import delvekit.model.content.effect.Effect;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** An area that lasts, and changes the ground or the air. Its shapes move from round to round. */
@RecordBuilder
public record Zone(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        @Default("[{}]") List<Shape> shapes,

        @Doc("Its origin: the square aimed at, or where the caster stood.")
        Aim.Anchor anchor,

        Aim.Affects affects,

        @Doc(label = "Warning", unit = "rounds", value = "It is shown for this long before it does anything.")
        @Range(min = 0, max = 10)
        int delay,

        @Doc(label = "Movement costs", unit = "times", value = "1 is no hindrance.")
        @Default("1")
        @Range(min = 1, max = 8)
        int cost,

        @Doc("Nobody can enter it.") boolean solid,

        @Doc("It fills the air, so fliers do not escape it.")
        boolean tall,

        @Doc(unit = "percent", value = "The chance that an attack into or through it misses.")
        @Range(min = 0, max = 100, step = 10)
        int concealment,

        @Doc(label = "Strikes on", value = "When its effects happen to those in it.")
        @Default("[\"appearing\", \"entering\", \"turn-start\"]")
        List<Cue> cues,

        List<Effect> effects,
        @Required List<Ref<Keyword>> keywords,
        @Doc(label = "Colour") @Default("#cfd8e0") Rgb color,
        Look look)
        implements ForwardDeclared.Zone, Named, ZoneBuilder.With {
    /** Each round is when its caster's turn comes and its shapes have moved. */
    public enum Cue {
        APPEARING,
        ENTERING,
        TURN_START,
        EACH_ROUND,
        EACH_STEP_WITHIN
    }

    public enum Look {
        GLOW,
        CLOUD,
        STRANDS,
        SLICK,
        FLAMES
    }

    /** Whether it acts on a creature that is in it at some moment. */
    public boolean strikesOn(Cue cue) {
        return cues.contains(cue) && !effects.isEmpty();
    }
}
