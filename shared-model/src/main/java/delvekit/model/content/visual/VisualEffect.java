package delvekit.model.content.visual;

import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.content.Sound;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A visual effect, in whatever colour it is given. Every part has a bounded life, so it always ends. */
@RecordBuilder
public record VisualEffect(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(label = "Flies at", unit = "squares a second", value = "0 for something that is there at once.")
        @Range(min = 0, max = 60)
        int speed,

        @Doc(label = "Bows", unit = "squares", value = "How far its flight curves to the side.")
        @Range(min = 0, max = 4, step = 0.25)
        double bow,

        @Doc(label = "Jags", unit = "squares", value = "How crooked its path is.") @Range(min = 0, max = 2, step = 0.1)
        double jag,

        @Doc(label = "Shakes", unit = "squares", value = "How hard its impact shakes the view.")
        @Range(min = 0, max = 0.5, step = 0.02)
        double shake,

        List<Noise> sounds,
        List<Emitter> emitters)
        implements Named, VisualEffectBuilder.With {
    public enum Timbre {
        WHOOSH,
        BOOM,
        ZAP,
        CRACKLE,
        HISS,
        HUM,
        RUMBLE,
        CHIME
    }

    @RecordBuilder
    public record Noise(
            @Default("impact") Stage stage,
            Timbre timbre,

            @Doc("A sound of your own, in place of the timbre.")
            Ref<Sound> file,

            @Doc(unit = "times") @Default("1") @Range(min = 0.25, max = 4, step = 0.1)
            double pitch,

            @Default("0.6") @Range(min = 0, max = 1, step = 0.1)
            double volume)
            implements VisualEffectNoiseBuilder.With {}

    public enum Stage {
        CAST,
        TRAVEL,
        IMPACT,
        LINGER
    }

    /** A soft light, a ragged cloud, or a thin ring. */
    public enum Speck {
        GLOW,
        PUFF,
        RING
    }

    /** Where a speck is born, or dies. The path runs from the caster to each target; the sky is above and to one side. */
    public enum Place {
        AFFECTED_SQUARES,
        CENTRE,
        CASTER,
        PATH,
        SKY,
        WHERE_IT_BEGAN
    }

    public enum Curve {
        SLOWING,
        STEADY,
        QUICKENING
    }

    public enum Shade {
        COLOUR,
        HOT,
        WHITE,
        DARK,
        SMOKE,
        BLACK
    }

    /** One stop of a gradient. */
    public record Tint(
            Shade shade,

            @Default("1") @Range(min = 0, max = 1, step = 0.05)
            double opacity) {}

    @RecordBuilder
    public record Emitter(
            @Default("impact") Stage stage,
            Speck speck,

            @Doc("A picture of your own, in place of the speck. The gradient tints it.")
            Ref<Picture> image,

            @Doc("Under the creatures: light on the floor, or a mark.")
            boolean floor,

            Place from,
            @Default("where-it-began") Place to,
            @Default("20") @Range(min = 1, max = 500) int count,

            @Doc(label = "And for each square", value = "Of the area, or of the path.")
            @Range(min = 0, max = 12, step = 0.5)
            double each,

            @Doc(unit = "seconds") @Range(min = 0, max = 2, step = 0.05)
            double delay,

            @Doc(label = "Born over", unit = "seconds") @Range(min = 0, max = 2, step = 0.05)
            double spread,

            @Doc(unit = "seconds") @Default("0.6") @Range(min = 0.05, max = 4, step = 0.05)
            double life,

            @Doc(label = "Size at first", unit = "squares") @Default("0.4") @Range(min = 0, max = 12, step = 0.1)
            double first,

            @Doc(label = "Size at last", unit = "squares") @Default("0.2") @Range(min = 0, max = 12, step = 0.1)
            double last,

            @Doc(label = "Sized by the area", value = "Sizes are multiples of the area's radius.")
            boolean wide,

            @Doc(label = "Scatter at first", unit = "squares") @Range(min = 0, max = 8, step = 0.1)
            double gather,

            @Doc(label = "Scatter at last", unit = "squares") @Range(min = 0, max = 8, step = 0.1)
            double scatter,

            @Doc(unit = "squares") @Range(min = -4, max = 4, step = 0.1)
            double rise,

            @Doc(label = "Swirls", unit = "degrees", value = "Round the centre.")
            @Range(min = -720, max = 720, step = 30)
            int swirl,

            Curve curve,

            @Doc("The tints that it passes through.") @Default("[{\"shade\": \"hot\"}, {}]")
            List<Tint> gradient,

            @Doc("0 covers what is behind it, and 1 only adds light.")
            @Default("1")
            @Range(min = 0, max = 1, step = 0.05)
            double glow)
            implements VisualEffectEmitterBuilder.With {}
}
