package delvekit.runtime.audio;

import delvekit.model.content.Preset;
import java.nio.ShortBuffer;
import java.util.Random;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;

/** The built-in sounds, made from filtered noise and a few tones. */
final class Synth {
    private static final int RATE = 22_050;
    private static final double[] CHORD = {1, 1.26, 1.5, 2};
    private final Random random = new Random(1);
    private double smoothed;
    private double phase;

    private Synth() {}

    static Wave of(Preset.Timbre timbre) {
        double seconds = switch (timbre) {
            case ZAP, CRACKLE, WHOOSH -> 0.5;
            case HISS, HUM -> 0.8;
            case BOOM, CHIME, RUMBLE -> 1.3;
        };
        Synth synth = new Synth();
        int count = (int) (seconds * RATE);
        ShortBuffer samples = BufferUtils.createShortBuffer(count);
        for (int i = 0; i < count; i++) {
            double share = i / (double) count;
            // Both ends are faded, or they would click.
            samples.put((short) (Math.tanh(synth.next(timbre, i / (double) RATE, share))
                    * Math.min(1, Math.min(i / 60.0, (1 - share) * 8))
                    * 0.8
                    * Short.MAX_VALUE));
        }
        return new Wave(samples.flip(), 1, RATE);
    }

    private double next(Preset.Timbre timbre, double time, double share) {
        double swell = Math.sin(share * Math.PI);
        double decay = Math.exp(-5 * share);
        return switch (timbre) {
            case WHOOSH -> noise(200 + 1600 * swell) * swell * swell * 2;
            case BOOM -> (noise(90 + 900 * decay * decay) * 7 + tone(38 + 70 * decay)) * decay;
            case ZAP -> (Math.tanh(4 * tone(160 + 1900 * decay)) * 0.5 + noise(5000) * 0.5) * decay;
            case CRACKLE -> noise(6000) * (random.nextDouble() < 0.02 ? 5 : 0.6) * decay;
            case HISS -> (random.nextDouble() - 0.5) * 0.6 * Math.min(1, share * 10) * (1 - share);
            case HUM -> (tone(130 + 50 * share) + 0.4 * Math.sin(phase * 2.02)) * swell * 0.4;
            case RUMBLE -> noise(70) * 10 * (0.7 + 0.3 * Math.sin(time * 60)) * Math.sqrt(swell) * (1 - share);
            case CHIME ->
                IntStream.range(0, CHORD.length)
                        .filter(note -> time > note * 0.08)
                        .mapToDouble(note -> 0.3
                                * Math.sin((time - note * 0.08) * 2 * Math.PI * 660 * CHORD[note])
                                * Math.exp(-4 * (time - note * 0.08)))
                        .sum();
        };
    }
    /** With what is above some hertz softened. */
    private double noise(double cutoff) {
        smoothed += (random.nextDouble() * 2 - 1 - smoothed) * (1 - Math.exp(-2 * Math.PI * cutoff / RATE));
        return smoothed;
    }

    private double tone(double hertz) {
        phase += 2 * Math.PI * hertz / RATE;
        return Math.sin(phase);
    }
}
