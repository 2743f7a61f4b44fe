package delvekit.runtime.effects;

import delvekit.model.content.visual.Emitter;
import delvekit.model.content.visual.Tint;
import delvekit.model.core.Rgb;
import delvekit.runtime.draw.Ink;
import java.util.List;
import java.util.stream.IntStream;

/** The colours that a particle passes through. */
public record Gradient(List<Double> places, List<Ink> inks) {
    public static Gradient of(Emitter emitter, Rgb color) {
        List<Tint> stops = emitter.stops();
        return new Gradient(
                stops.stream().map(Tint::place).toList(),
                stops.stream()
                        .map(stop -> Ink.of(stop.in(color)).faded(stop.opacity()))
                        .toList());
    }

    /** With each stop some of the way to the next. */
    Gradient cooled(double share) {
        return new Gradient(
                places,
                IntStream.range(0, inks.size())
                        .mapToObj(i -> inks.get(i).mix(inks.get(Math.min(inks.size() - 1, i + 1)), share))
                        .toList());
    }

    public Ink at(double age) {
        int next = 0;
        while (next < places.size() && places.get(next) <= age) {
            next++;
        }
        return next == 0 || next == places.size()
                ? inks.get(Math.max(0, next - 1))
                : inks.get(next - 1)
                        .mix(inks.get(next), (age - places.get(next - 1)) / (places.get(next) - places.get(next - 1)));
    }
}
