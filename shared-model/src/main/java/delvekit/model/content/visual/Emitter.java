package delvekit.model.content.visual;

import delvekit.model.content.Picture;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Schema;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A source of particles, beams or lightning in a preset. */
@RecordBuilder
public record Emitter(
        String name,
        @Doc(style = Doc.Style.HIDDEN) boolean muted,

        @Doc("Loop is for a zone or a condition, while it lasts.") @Default("impact")
        VisualEffect.Stage stage,

        @Doc(
                label = "Draws",
                value =
                        "A missile flies the spell's path. A beam or lightning runs between the two places, and its size is its width.")
        Style style,

        @Doc(label = "Plain shape", value = "For an emitter with no picture.")
        Speck speck,

        @Doc(label = "Picture", value = "The gradient tints it. What flies should point to the right.")
        Ref<Picture> image,

        @Doc(label = "Frames across", value = "For a picture that is a flipbook.")
        @Default("1")
        @Range(min = 1, max = 16)
        int frames,

        @Doc(label = "Frames down") @Default("1") @Range(min = 1, max = 16)
        int rows,

        @Doc(label = "Frames play") Playback playback,

        @Doc(label = "On the floor", value = "Under the creatures.")
        boolean floor,

        @Doc(label = "Born at") Place from,
        @Doc(label = "Goes to") @Default("where-it-began") Place to,

        @Doc(label = "Born from", value = "Another emitter, each of whose particles then gives this many.")
        String parent,

        @Doc(label = "When it dies", value = "Otherwise all along its way.")
        boolean onDeath,

        @Default("20") @Range(min = 1, max = 500) int count,

        @Doc(label = "And for each square", value = "Of the area, or of the path.")
        @Range(min = 0, max = 12, step = 0.5)
        double each,

        @Doc(label = "In a ring", value = "They are evenly spaced, and the two scatters are the ring's radius.")
        boolean even,

        @Doc(unit = "seconds") @Range(min = 0, max = Emitter.LONGEST_WAIT, step = 0.05)
        double delay,

        @Doc(label = "Born over", unit = "seconds") @Range(min = 0, max = Emitter.LONGEST_WAIT, step = 0.05)
        double spread,

        @Doc(unit = "seconds")
        @Default("0.6")
        @Range(min = Emitter.SHORTEST_LIFE, max = Emitter.LONGEST_LIFE, step = 0.05)
        double life,

        @Doc(label = "Size at first", unit = "squares") @Default("0.4") @Range(min = 0, max = 12, step = 0.1)
        double first,

        @Doc(label = "Size at last", unit = "squares") @Default("0.2") @Range(min = 0, max = 12, step = 0.1)
        double last,

        @Doc(
                label = "Sized by the area",
                value =
                        "Sizes, and a ring's radius, are multiples of the area's radius. It is cut to the area's shape.")
        boolean wide,

        @Doc(label = "Height", unit = "times its width") @Default("1") @Range(min = 0.05, max = 8, step = 0.1)
        double aspect,

        @Doc(label = "Size over its life") List<CurvePoint> sizes,

        @Doc(label = "Scatter at first", unit = "squares") @Range(min = 0, max = 8, step = 0.1)
        double gather,

        @Doc(label = "Scatter at last", unit = "squares") @Range(min = 0, max = 8, step = 0.1)
        double scatter,

        @Doc(unit = "squares") @Range(min = -4, max = 4, step = 0.1)
        double rise,

        @Doc(label = "Orbits", unit = "degrees", value = "Round the centre, in all of its life.")
        @Range(min = -1440, max = 1440, step = 30)
        int swirl,

        @Doc(label = "Pace") Curve curve,
        @Doc(label = "Faces") Facing facing,

        @Doc(label = "Turned", unit = "degrees") @Range(min = -180, max = 180, step = 15)
        int turn,

        @Doc(label = "Spins", unit = "degrees a second") @Range(min = -2160, max = 2160, step = 30)
        int spin,

        @Doc(label = "Stretch", value = "How much longer its speed makes it. It then faces its motion.")
        @Range(min = 0, max = 4, step = 0.1)
        double stretch,

        @Doc(unit = "seconds", value = "It leaves a ribbon of this much of its way.")
        @Range(min = 0, max = 1, step = 0.05)
        double trail,

        @Doc("Branches from each bolt of lightning.") @Range(min = 0, max = 12)
        int forks,

        @Doc("It falls down the screen, or below 0 rises.") @Range(min = -30, max = 30)
        double gravity,

        @Doc(unit = "degrees a second", value = "It whirls round the centre, faster when near.")
        @Range(min = -1440, max = 1440, step = 30)
        int vortex,

        @Doc("It is drawn to the centre, or below 0 driven off.") @Range(min = -1, max = 8, step = 0.25)
        double attraction,

        @Doc(unit = "squares", value = "How far it wanders.") @Range(min = 0, max = 3, step = 0.05)
        double turbulence,

        @Doc(label = "Colour over its life") @Default("[{\"shade\": \"hot\"}, {}]")
        List<Tint> gradient,

        @Doc(label = "Opacity over its life") List<CurvePoint> fade,

        @Doc(label = "Adds light", value = "0 covers what is behind it, and 1 only adds light.")
        @Default("1")
        @Range(min = 0, max = 1, step = 0.05)
        double glow)
        implements EmitterBuilder.With {
    public static final double LONGEST_WAIT = 2;
    public static final double SHORTEST_LIFE = 0.05;
    public static final double LONGEST_LIFE = 8;

    private static final List<CurvePoint> IN_AND_OUT =
            List.of(new CurvePoint(0, 0.3), new CurvePoint(0.05, 1), new CurvePoint(0.55, 1), new CurvePoint(1, 0));
    private static final List<CurvePoint> LEVEL = List.of(new CurvePoint(0, 1), new CurvePoint(1, 1));

    /** Stops that have no place of their own share this much of a life evenly. */
    private static final double EVEN_SPAN = 0.7;

    public enum Style {
        PARTICLES,
        MISSILE,
        BEAM,
        LIGHTNING
    }

    /** A soft light, a ragged cloud, or a thin ring. */
    public enum Speck {
        GLOW,
        PUFF,
        RING
    }

    public enum Playback {
        ONCE_IN_ITS_LIFE,
        OVER_AND_OVER,
        ONE_AT_RANDOM
    }

    /** Where a particle is born, or dies. The path runs from the caster to each target; the sky is above and to one side. */
    public enum Place {
        AFFECTED_SQUARES,
        CENTRE,
        CASTER,
        PATH,
        SKY,
        WHERE_IT_BEGAN,
        EDGE_OF_THE_AREA,
        EACH_TARGET
    }

    public enum Curve {
        SLOWING,
        STEADY,
        QUICKENING
    }

    public enum Facing {
        UPRIGHT,
        ANY_WAY,
        ITS_MOTION,
        OUTWARD,
        THE_AIM
    }

    /** Whether it loops on the floor and looks the same at every moment, as a web does. */
    public boolean isScenery() {
        return floor
                && stage == VisualEffect.Stage.LOOP
                && style == Style.PARTICLES
                && parent.isBlank()
                && to == Place.WHERE_IT_BEGAN
                && first == last
                && sizes.size() < 2
                && fade.size() == 1
                && stops().stream()
                                .map(stop -> stop.withAt(Optional.empty()))
                                .distinct()
                                .count()
                        == 1
                && (image.isSet() ? frames * rows == 1 || playback == Playback.ONE_AT_RANDOM : speck != Speck.PUFF)
                && DoubleStream.of(spread, gather, scatter, rise, swirl, spin, gravity, vortex, attraction, turbulence)
                        .allMatch(each -> each == 0);
    }

    public List<CurvePoint> fadeOrUsual() {
        return fade.isEmpty() ? IN_AND_OUT : fade;
    }

    public List<CurvePoint> sizesOrUsual() {
        return sizes.isEmpty() ? LEVEL : sizes;
    }

    /** Its gradient with every stop in its place, in order, and never empty. */
    public List<Tint> stops() {
        List<Tint> all = gradient.isEmpty() ? List.of(Schema.defaults(Tint.class)) : gradient;
        return IntStream.range(0, all.size())
                .mapToObj(i -> all.get(i)
                        .withAt(all.get(i)
                                .at()
                                .or(() -> Optional.of(
                                        Math.round(100 * EVEN_SPAN * i / Math.max(1, all.size() - 1)) / 100.0))))
                .sorted(Comparator.comparingDouble(Tint::place))
                .toList();
    }
}
