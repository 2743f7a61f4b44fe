package delvekit.model.core;

import java.util.Arrays;
import java.util.Collections;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One optional value for each square of a map. Immutable; a changed copy shares every chunk that it left alone. */
public final class Layer<T> {
    /** One more than the longest side, since walls also stand on a map's far edges. */
    public static final int SIDE = Limits.MAP_SIDE + 1;

    private static final int CHUNK = 16;
    private static final int CHUNKS = SIDE / CHUNK + 1;
    private static final @Nullable Object[] BLANK_CHUNK = new Object[CHUNK * CHUNK];
    private static final @Nullable Object[][] BLANK_BAND =
            Collections.nCopies(CHUNKS, BLANK_CHUNK).toArray(Object[][]::new);
    private static final @Nullable Object[][][] BLANK =
            Collections.nCopies(CHUNKS, BLANK_BAND).toArray(Object[][][]::new);

    private final @Nullable Object[][][] bands;

    private Layer(@Nullable Object[][][] bands) {
        this.bands = bands;
    }

    public static <T> Layer<T> blank() {
        return new Layer<>(BLANK);
    }

    private static boolean inside(int x, int y) {
        return x >= 0 && y >= 0 && x < SIDE && y < SIDE;
    }

    @SuppressWarnings("unchecked")
    public @Nullable T get(int x, int y) {
        return inside(x, y) ? (T) bands[y / CHUNK][x / CHUNK][y % CHUNK * CHUNK + x % CHUNK] : null;
    }

    public Layer<T> with(int x, int y, @Nullable T value) {
        return draft().set(x, y, value).build();
    }

    public Draft<T> draft() {
        return new Draft<>(this);
    }

    /** Visits every square that holds a value; those of one row come from left to right. */
    public void forEach(Visitor<T> visitor) {
        for (int y = 0; y < SIDE; y++) {
            for (int column = 0; bands[y / CHUNK] != BLANK_BAND && column < CHUNKS; column++) {
                for (int i = 0; bands[y / CHUNK][column] != BLANK_CHUNK && i < CHUNK; i++) {
                    T value = get(column * CHUNK + i, y);
                    if (value != null) {
                        visitor.visit(column * CHUNK + i, y, value);
                    }
                }
            }
        }
    }

    public int count() {
        int[] count = {0};
        forEach((x, y, value) -> count[0]++);
        return count[0];
    }

    public Layer<T> map(UnaryOperator<T> change) {
        Draft<T> draft = draft();
        forEach((x, y, value) -> draft.set(x, y, change.apply(value)));
        return draft.build();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layer<?> layer && Arrays.deepEquals(bands, layer.bands);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(bands[0][0]);
    }

    @FunctionalInterface
    public interface Visitor<T> {
        void visit(int x, int y, T value);
    }

    /** Many changes for the price of one copy of each chunk touched. Not to be used after {@link #build}. */
    public static final class Draft<T> {
        private final Layer<T> base;
        private final @Nullable Object[][][] bands;
        private boolean changed;

        private Draft(Layer<T> base) {
            this.base = base;
            this.bands = base.bands.clone();
        }

        public Draft<T> set(int x, int y, @Nullable T value) {
            int band = y / CHUNK;
            int column = x / CHUNK;
            int cell = y % CHUNK * CHUNK + x % CHUNK;
            if (!inside(x, y) || Objects.equals(bands[band][column][cell], value)) {
                return this;
            }
            if (bands[band] == base.bands[band]) {
                bands[band] = bands[band].clone();
            }
            if (bands[band][column] == base.bands[band][column]) {
                bands[band][column] = bands[band][column].clone();
            }
            bands[band][column][cell] = value;
            changed = true;
            return this;
        }

        public Layer<T> build() {
            return changed ? new Layer<>(bands) : base;
        }
    }
}
