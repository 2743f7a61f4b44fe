package delvekit.samples;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** Makes Cinder Bridge's ambience and music. Whatever runs past the end of a loop comes round to its start, so none has a seam. */
final class CampaignSounds {
    private static final int RATE = 16_000;
    private static final int HEADER_BYTES = 44;

    /** In a tune, a number is a MIDI note, and this holds the note before for one more step. */
    private static final String HOLD = "-";

    private static final String TITLE_TUNE = "69 - 74 76 77 - 76 - 74 72 - - 70 - 74 77 - 74 76 - - 69 - - "
            + "69 - 74 76 77 - 79 - 77 76 - 72 74 - 70 69 - 73 74 - - - - -";
    private static final int[][] TITLE_CHORDS = {
        {50, 57, 65}, {48, 55, 64}, {46, 53, 62}, {45, 52, 61}, {50, 57, 65}, {48, 55, 64}, {43, 52, 58}, {50, 57, 62}
    };
    private static final String BATTLE_TUNE =
            "62 - - 62 65 - 69 - 67 65 64 - 62 - - - 62 - - 62 65 - 70 - 69 - - 67 69 - - - "
                    + "74 - - 72 70 - 69 - 67 - 70 - 69 67 65 - 64 - 65 - 67 - 64 - 61 - 64 - 57 - - -";
    private static final int[] BATTLE_BASS = {38, 38, 46, 45, 46, 43, 45, 45};

    private CampaignSounds() {}

    /** Writes the files into the folder that is named, which for the campaign is its {@code assets/sounds}. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        for (Map.Entry<String, byte[]> sound : all().entrySet()) {
            Files.write(folder.resolve(sound.getKey()), sound.getValue());
        }
    }

    static Map<String, byte[]> all() {
        return Map.of(
                "wind.wav", wave(wind(), 0.3),
                "drips.wav", wave(drips(), 0.3),
                "fire.wav", wave(fire(), 0.35),
                "pipes.wav", wave(pipes(), 0.3),
                "title.wav", wave(title(), 0.6),
                "battle.wav", wave(battle(), 0.6));
    }

    private static double[] wind() {
        double[] loop = silence(8);
        double[] low = noise(loop.length, 1, 0.05);
        double[] high = noise(loop.length, 2, 0.25);
        double[] breath = noise(loop.length, 3, 0.004);
        for (int i = 0; i < loop.length; i++) {
            double turn = (double) i / loop.length;
            double gust = 0.55 + 0.3 * sine(turn) + 0.15 * sine(3 * turn + 0.2);
            double whistle = sine(3600 * turn - 420 / (2 * Math.PI) * sine(turn + 0.25));
            loop[i] = gust * low[i] + gust * gust * gust * (0.3 * high[i] + 0.4 * breath[i] * whistle);
        }
        return loop;
    }

    private static double[] drips() {
        double[] loop = silence(8);
        Random dice = new Random(4);
        for (int drip = 0; drip < 9; drip++) {
            double pitch = 700 + 900 * dice.nextDouble();
            double loudness = 0.3 + 0.7 * dice.nextDouble();
            add(
                    loop,
                    (drip + 0.8 * dice.nextDouble()) * 8 / 9,
                    0.2,
                    t -> loudness * fade(t, 38) * sine(pitch * t * (1 + 7 * t)));
        }
        return over(echo(loop, 0.23, 0.4), noise(loop.length, 5, 0.02), 0.12);
    }

    private static double[] fire() {
        double[] loop = silence(6);
        Random dice = new Random(6);
        for (int spark = 0; spark < 70; spark++) {
            double loudness = StrictMath.pow(dice.nextDouble(), 3);
            add(
                    loop,
                    6 * dice.nextDouble(),
                    0.03,
                    t -> loudness * StrictMath.exp(-260 * t) * (2 * dice.nextDouble() - 1));
        }
        return over(over(loop, noise(loop.length, 7, 0.025), 0.55), noise(loop.length, 8, 0.5), 0.025);
    }

    private static double[] pipes() {
        double[] loop = silence(7);
        Random dice = new Random(9);
        for (double knock : new double[] {0.6, 0.95, 1.2, 4.3, 4.9}) {
            double pitch = 170 + 30 * dice.nextDouble();
            add(
                    loop,
                    knock,
                    1,
                    t -> fade(t, 9) * (sine(pitch * t) + 0.5 * sine(2.76 * pitch * t) + 0.2 * sine(5.4 * pitch * t)));
        }
        for (int bubble = 0; bubble < 60; bubble++) {
            double pitch = 300 + 600 * dice.nextDouble();
            add(loop, 7 * dice.nextDouble(), 0.12, t -> 0.15 * fade(t, 50) * sine(pitch * t * (1 + 5 * t)));
        }
        return over(echo(loop, 0.17, 0.3), noise(loop.length, 10, 0.04), 0.25);
    }

    /** A slow jig in D minor, for a whistle and a harp. */
    private static double[] title() {
        double step = 0.4;
        double[] loop = silence(TITLE_CHORDS.length * 6 * step);
        int[] picking = {0, 1, 2, 1, 2, 1};
        for (int beat = 0; beat < TITLE_CHORDS.length * picking.length; beat++) {
            int string = picking[beat % picking.length];
            pluck(loop, beat * step, TITLE_CHORDS[beat / picking.length][string], string == 0 ? 0.6 : 0.3, 3);
        }
        play(loop, TITLE_TUNE, step, 0.2);
        return echo(loop, 0.3, 0.25);
    }

    /** A quick march in the same key, for a reed, a bass and a drum. */
    private static double[] battle() {
        double step = 0.2;
        double[] loop = silence(BATTLE_BASS.length * 8 * step);
        Random dice = new Random(11);
        for (int beat = 0; beat < BATTLE_BASS.length * 8; beat++) {
            boolean heavy = beat % 8 % 3 == 0;
            pluck(loop, beat * step, BATTLE_BASS[beat / 8] + (heavy ? 0 : 12), heavy ? 0.6 : 0.35, 9);
            if (heavy) {
                add(loop, beat * step, 0.4, t -> 0.8 * fade(t, 16) * sine(60 * t - 2.5 * StrictMath.exp(-30 * t)));
            } else {
                add(loop, beat * step, 0.15, t -> 0.18 * fade(t, 45) * (2 * dice.nextDouble() - 1));
            }
        }
        play(loop, BATTLE_TUNE, step, 0.65);
        return echo(loop, 0.15, 0.18);
    }

    /** @param brightness how loud each harmonic is beside the one below */
    private static void play(double[] loop, String tune, double step, double brightness) {
        String[] notes = tune.split(" ");
        int end = notes.length;
        for (int i = notes.length - 1; i >= 0; i--) {
            if (!notes[i].equals(HOLD)) {
                double pitch = hertz(Integer.parseInt(notes[i]));
                double length = (end - i) * step;
                add(loop, i * step, length, t -> {
                    double swell = Math.min(1, Math.min(t / 0.03, (length - t) / 0.08));
                    return 0.4 * swell * StrictMath.exp(-0.6 * t) * tone(pitch * t + 0.05 * sine(5 * t), brightness);
                });
                end = i;
            }
        }
    }

    private static void pluck(double[] loop, double start, int note, double loudness, double decay) {
        double pitch = hertz(note);
        add(loop, start, 6 / decay, t -> loudness * fade(t, decay) * tone(pitch * t, 0.6 * StrictMath.exp(-2 * t)));
    }

    private static double tone(double turns, double brightness) {
        double sum = 0;
        for (int harmonic = 5; harmonic >= 1; harmonic--) {
            sum = sum * brightness + sine(harmonic * turns);
        }
        return sum;
    }

    private static double hertz(int note) {
        return 440 * StrictMath.pow(2, (note - 69) / 12.0);
    }

    private static double sine(double turns) {
        return StrictMath.sin(2 * Math.PI * turns);
    }

    /** Rises just slowly enough not to click, and dies away. */
    private static double fade(double seconds, double decay) {
        return Math.min(1, seconds / 0.003) * StrictMath.exp(-decay * seconds);
    }

    private static double[] silence(double seconds) {
        return new double[(int) Math.round(seconds * RATE)];
    }

    private static void add(double[] loop, double start, double seconds, DoubleUnaryOperator sound) {
        int first = (int) Math.round(start * RATE);
        for (int i = 0; i < seconds * RATE; i++) {
            loop[(first + i) % loop.length] += sound.applyAsDouble((double) i / RATE);
        }
    }

    /** Filtered twice round, so that the filter begins as it ends. The less open, the deeper. */
    private static double[] noise(int length, long seed, double open) {
        double[] white = new Random(seed).doubles(length, -1, 1).toArray();
        double[] loop = new double[length];
        double once = 0;
        double twice = 0;
        for (int i = 0; i < 2 * length; i++) {
            once += open * (white[i % length] - once);
            twice += open * (once - twice);
            loop[i % length] = twice;
        }
        return scaled(loop, 1);
    }

    private static double[] echo(double[] dry, double seconds, double share) {
        double[] loop = dry.clone();
        for (int repeat = 1; repeat <= 4; repeat++) {
            int late = (int) (repeat * seconds * RATE);
            double loudness = StrictMath.pow(share, repeat);
            for (int i = 0; i < dry.length; i++) {
                loop[(i + late) % dry.length] += loudness * dry[i];
            }
        }
        return loop;
    }

    private static double[] over(double[] loop, double[] bed, double loudness) {
        double[] both = new double[loop.length];
        Arrays.setAll(both, i -> loop[i] + loudness * bed[i]);
        return both;
    }

    private static double[] scaled(double[] loop, double peak) {
        double loudest = Arrays.stream(loop).map(Math::abs).max().orElseThrow();
        return Arrays.stream(loop).map(sample -> sample * peak / loudest).toArray();
    }

    /** One channel, of sixteen bits. */
    private static byte[] wave(double[] loop, double peak) {
        int size = loop.length * Short.BYTES;
        ByteBuffer file = ByteBuffer.allocate(HEADER_BYTES + size).order(ByteOrder.LITTLE_ENDIAN);
        file.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(HEADER_BYTES - 8 + size);
        file.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16);
        file.putShort((short) 1).putShort((short) 1).putInt(RATE).putInt(RATE * Short.BYTES);
        file.putShort((short) Short.BYTES).putShort((short) Short.SIZE);
        file.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(size);
        for (double sample : scaled(loop, peak)) {
            file.putShort((short) Math.round(sample * Short.MAX_VALUE));
        }
        return file.array();
    }
}
