package delvekit.model.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** The parts of a map within which one can walk from any square to any other. */
public final class Regions {
    /** The region of a square where nobody can stand. */
    public static final int NONE = -1;

    private final Area bounds;
    private final int[] labels;
    private final List<Integer> sizes = new ArrayList<>();

    /** @param bounds with its corner at 0,0 */
    public Regions(Ground ground, Area bounds) {
        this.bounds = bounds;
        labels = new int[bounds.width() * bounds.height()];
        Arrays.fill(labels, NONE);
        for (int i = 0; i < labels.length; i++) {
            Square seed = new Square(i % bounds.width(), i / bounds.width());
            if (labels[i] == NONE && ground.cost(seed) > 0) {
                sizes.add(flood(ground, seed, sizes.size()));
            }
        }
    }

    /** A diagonal step is allowed only where both ways round are, so straight ones find everything. */
    private int flood(Ground ground, Square seed, int label) {
        Deque<Square> open = new ArrayDeque<>(List.of(seed));
        labels[seed.y() * bounds.width() + seed.x()] = label;
        int size = 0;
        for (; !open.isEmpty(); size++) {
            Square from = open.remove();
            for (Square step : Square.SIDES) {
                Square to = from.plus(step);
                if (bounds.contains(to) && of(to) == NONE && ground.allowsStep(from, to)) {
                    labels[to.y() * bounds.width() + to.x()] = label;
                    open.add(to);
                }
            }
        }
        return size;
    }

    public int of(Square square) {
        return bounds.contains(square) ? labels[square.y() * bounds.width() + square.x()] : NONE;
    }

    /** In squares, by region. */
    public List<Integer> sizes() {
        return Collections.unmodifiableList(sizes);
    }

    public int sizeAt(Square square) {
        return of(square) == NONE ? 0 : sizes.get(of(square));
    }
}
