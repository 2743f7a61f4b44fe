package delvekit.runtime.scene;

import delvekit.model.core.Caches;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.runtime.gl.Texture;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The light that falls on a chunk, as a small texture to multiply it by. */
final class LightMap {
    private static final int PER_SQUARE = 6;
    /** Samples beyond each side, so that blurring and filtering agree with the next chunk. */
    private static final int BORDER = 2;

    static final double OVERHANG = BORDER / (double) PER_SQUARE;
    private static final int SIDE = ChunkPlan.SIDE * PER_SQUARE + 2 * BORDER;
    private static final double GLOW_REACH = 2.6;

    private static final int KEPT = 2048;
    private static final Map<Key, int[]> KNOWN = Caches.bounded(KEPT);

    private LightMap() {}

    /** All that decides it, which most strokes leave alone. */
    private record Key(Area area, Rgb ambient, List<LightSource> lamps, List<Square> glowing, List<Rgb> glows) {}

    static Texture of(ChunkPlan plan) {
        return Texture.of(SIDE, SIDE, known(plan));
    }

    /** The squares of a chunk that are lit otherwise in two of its plans. */
    static List<Square> changed(ChunkPlan old, ChunkPlan plan) {
        int[] was = known(old);
        int[] now = known(plan);
        return Lists.where(plan.area().squares(), square -> {
            // Filtering reaches one sample beyond the square.
            int left = (square.x() - plan.area().corner().x()) * PER_SQUARE + BORDER - 1;
            int top = (square.y() - plan.area().corner().y()) * PER_SQUARE + BORDER - 1;
            return IntStream.range(top, top + PER_SQUARE + 2)
                    .map(row -> row * SIDE + left)
                    .anyMatch(
                            from -> !Arrays.equals(was, from, from + PER_SQUARE + 2, now, from, from + PER_SQUARE + 2));
        });
    }

    private static int[] known(ChunkPlan plan) {
        List<Square> glowing = plan.area().grown(ChunkPlan.MARGIN).squares().stream()
                .filter(square -> plan.top(square).glows())
                .toList();
        Key key = new Key(
                plan.area(),
                plan.ambient(),
                plan.lamps(),
                glowing,
                glowing.stream().map(square -> plan.top(square).color()).toList());

        return KNOWN.computeIfAbsent(key, unused -> pixels(plan, glowing));
    }

    private static int[] pixels(ChunkPlan plan, List<Square> glowing) {
        if (plan.lamps().isEmpty() && glowing.isEmpty()) {
            return IntStream.generate(() ->
                            0xff000000 | Rgb.BLACK.mix(plan.ambient(), 0.5).value())
                    .limit((long) SIDE * SIDE)
                    .toArray();
        }
        float[][] light = new float[SIDE * SIDE][];
        Arrays.setAll(
                light,
                i -> sample(
                        plan,
                        glowing,
                        plan.area().corner().x() + (i % SIDE - BORDER + 0.5) / PER_SQUARE,
                        plan.area().corner().y() + (i / SIDE - BORDER + 0.5) / PER_SQUARE));
        int[] pixels = new int[SIDE * SIDE];
        float[] sum = new float[3];
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                Arrays.fill(sum, 0);
                for (int near = 0; near < 9; near++) {
                    float[] sample = light[within(y + near / 3 - 1) * SIDE + within(x + near % 3 - 1)];
                    sum[0] += sample[0];
                    sum[1] += sample[1];
                    sum[2] += sample[2];
                }
                // The mean of nine, halved so that light can brighten as well as darken.
                pixels[y * SIDE + x] = 0xff000000
                        | Rgb.of(sum[0] / 18.0, sum[1] / 18.0, sum[2] / 18.0).value();
            }
        }
        return pixels;
    }

    private static float[] sample(ChunkPlan plan, List<Square> glowing, double x, double y) {
        if (plan.top(Square.containing(x, y)).glows()) {
            return new float[] {1.1f, 1, 0.95f};
        }
        Rgb ambient = plan.ambient();
        float[] light = {ambient.red(), ambient.green(), ambient.blue()};
        // A torch shows most in the dark.
        double strength = 1.25 - 0.85 * ambient.green();
        for (LightSource lamp : plan.lamps()) {
            double brightness = lamp.brightness(x, y);
            if (brightness > 0) {
                add(light, lamp.color(), brightness * strength);
            }
        }
        for (Square square : glowing) {
            double near =
                    1 - Math.sqrt(Math.pow(square.x() + 0.5 - x, 2) + Math.pow(square.y() + 0.5 - y, 2)) / GLOW_REACH;
            if (near > 0) {
                add(light, plan.top(square).color(), near * near * 0.75 * strength);
            }
        }
        return light;
    }

    private static void add(float[] light, Rgb color, double amount) {
        // Each light adds less to what is already bright, so that overlapping pools do not burn out.
        light[0] += (float) (color.red() * amount * (1.7 - light[0]) * 0.8);
        light[1] += (float) (color.green() * amount * (1.7 - light[1]) * 0.8);
        light[2] += (float) (color.blue() * amount * (1.7 - light[2]) * 0.8);
    }

    private static int within(int index) {
        return index < 0 ? 0 : Math.min(index, SIDE - 1);
    }
}
