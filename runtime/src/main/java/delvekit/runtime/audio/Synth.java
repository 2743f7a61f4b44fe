package delvekit.runtime.audio;

import delvekit.model.content.visual.VisualEffect;
import java.nio.ShortBuffer;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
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

    static Wave of(VisualEffect.Timbre timbre) {
        double seconds = switch (timbre) {
            case ZAP, CRACKLE, WHOOSH -> 0.5;
            case HISS, HUM -> 0.8;
            case BOOM, CHIME, RUMBLE -> 1.3;
        };
        Synth synth = new Synth();
        return sampled(seconds, (time, share) -> synth.next(timbre, time, share));
    }

    static Wave of(BuiltInSound sound) {
        Synth synth = new Synth();
        return sampled(
                switch (sound) {
                    case CLICK -> 0.05;
                    case REFUSAL, SWISH, PLACEHOLDER -> 0.2;
                    case DOOR, COINS -> 0.5;
                    case FANFARE -> 1.4;
                },
                (time, share) -> synth.next(sound, time, share));
    }

    private double next(BuiltInSound sound, double time, double share) {
        return switch (sound) {
            case CLICK -> (tone(900) * 0.4 + noise(3000) * 0.4) * Math.exp(-6 * share);
            case REFUSAL -> Math.tanh(2 * tone(share < 0.5 ? 196 : 147)) * 0.3;
            case SWISH -> noise(700 + 2500 * share) * Math.pow(Math.sin(share * Math.PI), 3) * 1.5;
            // A hinge creaks, and then the leaf knocks against its stop.
            case DOOR ->
                share < 0.6
                        ? Math.pow(tone(60 + 90 * share + 8 * Math.sin(time * 90)), 15) * 0.3
                        : (tone(75) + noise(400) * 2) * Math.exp(-16 * (share - 0.6));
            case COINS ->
                tone(3100 + 700 * (Math.floor(time / 0.07) * 3 % 4))
                        * Math.exp(-45 * (time % 0.07))
                        * (1 - share)
                        * 0.5;
            case FANFARE ->
                (tone(330 * CHORD[Math.min(3, (int) (time / 0.16))])
                                + 0.4 * Math.sin(phase * 2)
                                + 0.2 * Math.sin(phase * 3))
                        * 0.3
                        * (1 - share);
            case PLACEHOLDER -> tone(520) * 0.3;
        };
    }

    private static Wave sampled(double seconds, DoubleBinaryOperator signal) {
        int count = (int) (seconds * RATE);
        ShortBuffer samples = BufferUtils.createShortBuffer(count);
        for (int i = 0; i < count; i++) {
            double share = i / (double) count;
            // Both ends are faded, or they would click.
            samples.put((short) (Math.tanh(signal.applyAsDouble(i / (double) RATE, share))
                    * Math.min(1, Math.min(i / 60.0, (1 - share) * 8))
                    * 0.8
                    * Short.MAX_VALUE));
        }
        return new Wave(samples.flip(), 1, RATE);
    }

    private double next(VisualEffect.Timbre timbre, double time, double share) {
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
