package delvekit.model.content.visual;

import delvekit.model.content.Named;
import delvekit.model.content.Sound;
import delvekit.model.core.Ref;
import delvekit.model.schema.Among;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A visual effect, in whatever colour it is given. Played once it always ends, since every part has a bounded life. */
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
            @Among("cast travel impact linger") @Default("impact")
            Stage stage,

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
        LINGER,
        /** For as long as a zone or a condition lasts. */
        LOOP
    }

    /** The emitter that another is born from, if it names one that exists. */
    public Optional<Emitter> parentOf(Emitter child) {
        return child.parent().isBlank()
                ? Optional.empty()
                : emitters.stream()
                        .filter(each -> each.name().equals(child.parent()))
                        .findFirst();
    }

    /** The first of its line, whose stage it shares. Empty where the line leads nowhere, or back to itself. */
    public Optional<Emitter> rootOf(Emitter emitter) {
        return Stream.iterate(Optional.of(emitter), each -> each.flatMap(this::parentOf))
                .limit(emitters.size() + 1L)
                .flatMap(Optional::stream)
                .filter(each -> each.parent().isBlank())
                .findFirst();
    }

    /** With one emitter changed. Those that are born from it follow its name. */
    public VisualEffect replacing(int index, Emitter emitter) {
        Emitter old = emitters.get(index);
        return withEmitters(IntStream.range(0, emitters.size())
                .mapToObj(i -> i == index
                        ? emitter
                        : !emitter.name().isBlank()
                                        && parentOf(emitters.get(i))
                                                .filter(old::equals)
                                                .isPresent()
                                ? emitters.get(i).withParent(emitter.name())
                                : emitters.get(i))
                .toList());
    }

    /** Whether it is only for something that lasts. */
    public boolean onlyLoops() {
        return !emitters.isEmpty()
                && emitters.stream()
                        .allMatch(each ->
                                each.stage() == Stage.LOOP || !each.parent().isBlank());
    }
}
