package delvekit.editor.importing;

import delvekit.model.grid.Area;
import delvekit.model.grid.Regions;
import delvekit.model.grid.Square;
import delvekit.runtime.effects.Spot;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Walls and doors at any angle, drawn on cells an eighth of a square wide, where it can be asked what really connects. */
final class FineGrid {
    static final byte FREE = 0;
    static final byte DOOR = 1;
    static final byte WALL = 2;
    private static final int FINE = 8;
    /** Half a line's thickness, in squares. It closes the hairline gaps that drawing programs leave. */
    private static final double THICKNESS = 0.1;

    /** A way between two squares' anchors. */
    record Passage(Square from, Square to, List<Integer> cells) {}

    private final Area bounds;
    private final int width;
    private final byte[] cells;
    private final Set<Square> touched = new LinkedHashSet<>();

    FineGrid(Area bounds) {
        this.bounds = bounds;
        width = bounds.width() * FINE;
        cells = new byte[width * bounds.height() * FINE];
    }

    /** The squares that any line passes through or beside. */
    Set<Square> touched() {
        return touched;
    }

    void draw(Spot from, Spot to, byte what) {
        if (!new Rectangle2D.Double(-1, -1, bounds.width() + 2, bounds.height() + 2)
                .intersectsLine(from.x(), from.y(), to.x(), to.y())) {
            return;
        }
        if (from.distanceTo(to) > 1) {
            draw(from, from.towards(to, 0.5), what);
            draw(from.towards(to, 0.5), to, what);
            return;
        }
        Area all = new Area(new Square(0, 0), width, cells.length / width);
        for (Square cell : Area.spanning(
                        Square.containing(from.x() * FINE, from.y() * FINE),
                        Square.containing(to.x() * FINE, to.y() * FINE))
                .grown(1)
                .squares()) {
            if (all.contains(cell)
                    && Line2D.ptSegDist(
                                    from.x(),
                                    from.y(),
                                    to.x(),
                                    to.y(),
                                    (cell.x() + 0.5) / FINE,
                                    (cell.y() + 0.5) / FINE)
                            <= THICKNESS) {
                int index = cell.y() * width + cell.x();
                cells[index] = (byte) Math.max(cells[index], what);
                touched.add(squareOf(index));
            }
        }
    }

    Square squareOf(int cell) {
        return new Square(cell % width / FINE, cell / width / FINE);
    }

    boolean isFree(int cell) {
        return cells[cell] == FREE;
    }

    /** The free cell that stands for a square: the nearest to its middle, with ties all falling one way. -1 if it has none. */
    int anchor(Square square) {
        return Area.of(new Square(0, 0), FINE).squares().stream()
                .sorted(Comparator.comparingDouble(cell -> Math.hypot(cell.x() - 3.6, cell.y() - 3.7)))
                .mapToInt(cell -> (square.y() * FINE + cell.y()) * width + square.x() * FINE + cell.x())
                .filter(this::isFree)
                .findFirst()
                .orElse(-1);
    }

    private IntStream around(int cell) {
        return IntStream.of(
                        cell % width > 0 ? cell - 1 : -1,
                        cell % width < width - 1 ? cell + 1 : -1,
                        cell - width,
                        cell + width)
                .filter(next -> next >= 0 && next < cells.length);
    }

    /** The least that must be crossed between two cells, without leaving their two squares. */
    byte between(int one, int other) {
        for (byte crossed = FREE; crossed < WALL && one >= 0 && other >= 0; crossed++) {
            byte most = crossed;
            Area both = Area.spanning(squareOf(one), squareOf(other));
            Set<Integer> seen = new HashSet<>(List.of(one));
            for (Deque<Integer> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
                around(open.remove())
                        .filter(next -> cells[next] <= most && both.contains(squareOf(next)) && seen.add(next))
                        .forEach(open::add);
            }
            if (seen.contains(other)) {
                return crossed;
            }
        }
        return WALL;
    }

    /** The shortest ways, through doors too, between squares that the regions hold to be apart. Shortest first. */
    List<Passage> passages(ToIntFunction<Square> anchors, Regions regions) {
        Map<Integer, Integer> cameFrom = new HashMap<>();
        Map<Integer, Square> owners = new HashMap<>();
        Deque<Integer> open = new ArrayDeque<>();
        Set<Square> near = touched.stream()
                .flatMap(square -> Area.of(square, 1).grown(1).squares().stream())
                .filter(bounds::contains)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        near.stream()
                .filter(square -> regions.sizeAt(square) > 1 && anchors.applyAsInt(square) >= 0)
                .forEach(square -> {
                    owners.put(anchors.applyAsInt(square), square);
                    open.add(anchors.applyAsInt(square));
                });
        List<Passage> passages = new ArrayList<>();
        Set<Set<Square>> joined = new HashSet<>();
        while (!open.isEmpty()) {
            int cell = open.remove();
            Square owner = Objects.requireNonNull(owners.get(cell));
            around(cell)
                    .filter(next -> cells[next] < WALL && near.contains(squareOf(next)))
                    .forEach(next -> {
                        Square rival = owners.putIfAbsent(next, owner);
                        if (rival == null) {
                            cameFrom.put(next, cell);
                            open.add(next);
                        } else if (regions.of(rival) != regions.of(owner) && joined.add(Set.of(owner, rival))) {
                            passages.add(new Passage(
                                    owner,
                                    rival,
                                    Stream.of(cell, next)
                                            .flatMap(end -> Stream.iterate(end, Objects::nonNull, cameFrom::get))
                                            .toList()));
                        }
                    });
        }
        return passages;
    }
}
