package delvekit.model.floorplan;

import static java.util.Objects.requireNonNull;

import delvekit.model.grid.Area;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToIntBiFunction;

/** Lines at any angle, drawn on cells an eighth of a square wide, where it can be asked what really connects. */
final class FineGrid {
    static final int FREE = 0;
    static final int FINE = 8;

    /** Half a line's thickness, in squares. It marks every cell that a line crosses, and closes hairline gaps. */
    private static final double THICKNESS = 0.1;

    /** Cells of one square that touch, and that the same line or none has marked. */
    static final class Piece {
        final Square square;
        final int mark;
        final Set<Piece> neighbours = new LinkedHashSet<>();
        int size;
        /** Its cell nearest to the square's middle. */
        Spot spot = new Spot(0, 0);

        double offCentre = Double.MAX_VALUE;

        Piece(Square square, int mark) {
            this.square = square;
            this.mark = mark;
        }
    }

    private final Area bounds;
    private final Map<Square, int[]> marks = new LinkedHashMap<>();
    private final Map<Square, Piece[]> cells = new LinkedHashMap<>();
    private final Map<Square, List<Piece>> pieces = new HashMap<>();

    FineGrid(Area bounds) {
        this.bounds = bounds;
    }

    /** Where lines cross, the higher mark stays. */
    void draw(Segment line, int mark) {
        around(line, THICKNESS, (spot, old) -> line.distanceTo(spot) <= THICKNESS ? Math.max(old, mark) : old);
    }

    /** Gives a mark to the marked cells beside a line, short of its ends. It frees none, so it cannot make a leak. */
    void pierce(Segment line, double depth, int mark, IntPredicate yields) {
        around(line, depth, (spot, old) -> {
            Spot foot = spot.nearestOn(line.from(), line.to());
            return yields.test(old)
                            && spot.distanceTo(foot) <= depth
                            && Math.min(foot.distanceTo(line.from()), foot.distanceTo(line.to())) > THICKNESS
                    ? mark
                    : old;
        });
    }

    private void around(Segment line, double reach, ToIntBiFunction<Spot, Integer> change) {
        if (!line.isNear(bounds.grown(1))) {
            return;
        }
        if (line.length() > 1) {
            around(new Segment(line.from(), line.middle()), reach, change);
            around(new Segment(line.middle(), line.to()), reach, change);
            return;
        }
        for (int y = cell(Math.min(line.from().y(), line.to().y()) - reach);
                y <= cell(Math.max(line.from().y(), line.to().y()) + reach);
                y++) {
            for (int x = cell(Math.min(line.from().x(), line.to().x()) - reach);
                    x <= cell(Math.max(line.from().x(), line.to().x()) + reach);
                    x++) {
                Square square = new Square(Math.floorDiv(x, FINE), Math.floorDiv(y, FINE));
                int index = Math.floorMod(y, FINE) * FINE + Math.floorMod(x, FINE);
                int[] known = marks.get(square);
                int mark = change.applyAsInt(
                        new Spot((x + 0.5) / FINE, (y + 0.5) / FINE), known == null ? FREE : known[index]);
                if (mark != FREE && bounds.contains(square)) {
                    marks.computeIfAbsent(square, unused -> new int[FINE * FINE])[index] = mark;
                }
            }
        }
    }

    /** A point's place among the cells of its square. */
    static int cellAt(Spot spot) {
        return Math.floorMod(cell(spot.y()), FINE) * FINE + Math.floorMod(cell(spot.x()), FINE);
    }

    private static int cell(double squares) {
        return (int) Math.floor(squares * FINE);
    }

    /** Once all is drawn, finds the pieces of every square that a line touches, and of those around. */
    void divide() {
        marks.keySet()
                .forEach(square -> Area.of(square, 1).grown(1).squares().stream()
                        .filter(bounds::contains)
                        .forEach(near -> cells.computeIfAbsent(near, this::divided)));
        cells.forEach((square, own) -> {
            Piece[] east = cells.get(square.plus(1, 0));
            Piece[] south = cells.get(square.plus(0, 1));
            for (int i = 0; i < FINE; i++) {
                if (east != null) {
                    join(own[i * FINE + FINE - 1], east[i * FINE]);
                }
                if (south != null) {
                    join(own[FINE * FINE - FINE + i], south[i]);
                }
            }
        });
    }

    private static void join(Piece one, Piece other) {
        if (!one.equals(other) && one.neighbours.add(other)) {
            other.neighbours.add(one);
        }
    }

    private Piece[] divided(Square square) {
        int[] marked = marks.getOrDefault(square, new int[FINE * FINE]);
        Piece[] own = new Piece[FINE * FINE];
        List<Piece> found = new ArrayList<>();
        for (int cell = 0; cell < own.length; cell++) {
            if (own[cell] == null) {
                found.add(new Piece(square, marked[cell]));
                flood(found.get(found.size() - 1), cell, marked, own);
            }
        }
        pieces.put(square, found);
        return own;
    }

    private static void flood(Piece piece, int cell, int[] marked, Piece[] own) {
        if (own[cell] != null) {
            join(piece, own[cell]);
        } else if (marked[cell] == piece.mark) {
            own[cell] = piece;
            piece.size++;
            int x = cell % FINE;
            int y = cell / FINE;
            // A little off the middle, so that ties all fall one way.
            double offCentre = (x - 3.6) * (x - 3.6) + (y - 3.7) * (y - 3.7);
            if (offCentre < piece.offCentre) {
                piece.offCentre = offCentre;
                piece.spot = new Spot(piece.square.x() + (x + 0.5) / FINE, piece.square.y() + (y + 0.5) / FINE);
            }
            for (Square step : Square.SIDES) {
                if (Math.min(x + step.x(), y + step.y()) >= 0 && Math.max(x + step.x(), y + step.y()) < FINE) {
                    flood(piece, cell + step.x() + step.y() * FINE, marked, own);
                }
            }
        }
    }

    Set<Square> squares() {
        return cells.keySet();
    }

    boolean isMarked(Square square) {
        return marks.containsKey(square);
    }

    List<Piece> piecesOf(Square square) {
        return pieces.getOrDefault(square, List.of());
    }

    /** Row by row. */
    List<Piece> cellsOf(Square square) {
        return List.of(requireNonNull(cells.get(square)));
    }
}
