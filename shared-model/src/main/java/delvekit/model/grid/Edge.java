package delvekit.model.grid;

import java.util.List;
import java.util.Set;

/** The line between two squares, named by the square to its south or east. Thin walls and doors stand on edges. */
public record Edge(Square square, Border border) {
    public enum Border {
        NORTH,
        WEST
    }

    /** The edge that two squares side by side share. */
    public static Edge between(Square a, Square b) {
        return new Edge(
                new Square(Math.max(a.x(), b.x()), Math.max(a.y(), b.y())),
                a.x() == b.x() ? Border.NORTH : Border.WEST);
    }

    /** The edge nearest to a point, given in squares. */
    public static Edge nearest(double x, double y) {
        return Math.abs(y - Math.rint(y)) <= Math.abs(x - Math.rint(x))
                ? new Edge(Square.containing(x, Math.rint(y)), Border.NORTH)
                : new Edge(Square.containing(Math.rint(x), y), Border.WEST);
    }

    public boolean isLevel() {
        return border == Border.NORTH;
    }
    /** The square on the other side from {@link #square}. */
    public Square across() {
        return isLevel() ? square.plus(0, -1) : square.plus(-1, 0);
    }

    public double middleX() {
        return square.x() + (isLevel() ? 0.5 : 0);
    }

    public double middleY() {
        return square.y() + (isLevel() ? 0 : 0.5);
    }

    public Spot middle() {
        return new Spot(middleX(), middleY());
    }

    public List<Spot> ends() {
        return List.of(
                new Spot(square.x(), square.y()),
                new Spot(square.x() + (isLevel() ? 1 : 0), square.y() + (isLevel() ? 0 : 1)));
    }

    /** Those with one of the squares on each side. */
    public static List<Edge> within(Set<Square> squares) {
        return squares.stream()
                .flatMap(square -> Square.SIDES.stream()
                        .map(square::plus)
                        .filter(squares::contains)
                        .map(next -> between(square, next)))
                .distinct()
                .toList();
    }
}
