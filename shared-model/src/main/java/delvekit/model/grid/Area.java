package delvekit.model.grid;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A rectangle of squares: what a creature or prop covers, or a part of a map. */
public record Area(Square corner, int width, int height) {
    private static final double HAIR = 1e-6;

    public static Area of(Square corner, int side) {
        return new Area(corner, side, side);
    }

    public static Area spanning(Square a, Square b) {
        return new Area(
                new Square(Math.min(a.x(), b.x()), Math.min(a.y(), b.y())),
                Math.abs(a.x() - b.x()) + 1,
                Math.abs(a.y() - b.y()) + 1);
    }

    /** The fewest squares that hold some points. One on a grid line needs only the square within. */
    public static Area holding(List<Spot> points) {
        DoubleSummaryStatistics xs = points.stream().mapToDouble(Spot::x).summaryStatistics();
        DoubleSummaryStatistics ys = points.stream().mapToDouble(Spot::y).summaryStatistics();
        Square corner = Square.containing(xs.getMin() + HAIR, ys.getMin() + HAIR);
        return new Area(
                corner,
                Math.max(1, (int) Math.ceil(xs.getMax() - HAIR) - corner.x()),
                Math.max(1, (int) Math.ceil(ys.getMax() - HAIR) - corner.y()));
    }

    public Spot centre() {
        return new Spot(centreX(), centreY());
    }

    public boolean contains(Square square) {
        return square.x() >= corner.x()
                && square.y() >= corner.y()
                && square.x() < corner.x() + width
                && square.y() < corner.y() + height;
    }

    public boolean overlaps(Area other) {
        return corner.x() < other.corner.x() + other.width
                && other.corner.x() < corner.x() + width
                && corner.y() < other.corner.y() + other.height
                && other.corner.y() < corner.y() + height;
    }

    public Area grown(int by) {
        return new Area(corner.plus(-by, -by), width + 2 * by, height + 2 * by);
    }

    /** What a creature that fills it takes up as it squeezes. */
    public Area squeezed() {
        return new Area(corner, (width + 1) / 2, (height + 1) / 2);
    }

    public Square farCorner() {
        return corner.plus(width - 1, height - 1);
    }

    /** The smallest area that holds both. */
    public Area joined(Area other) {
        return spanning(
                new Square(Math.min(corner.x(), other.corner.x()), Math.min(corner.y(), other.corner.y())),
                new Square(
                        Math.max(farCorner().x(), other.farCorner().x()),
                        Math.max(farCorner().y(), other.farCorner().y())));
    }

    public double centreX() {
        return corner.x() + width / 2.0;
    }

    public double centreY() {
        return corner.y() + height / 2.0;
    }

    /** Every square, row by row. */
    public List<Square> squares() {
        List<Square> squares = new ArrayList<>(width * height);
        for (int i = 0; i < width * height; i++) {
            squares.add(corner.plus(i % width, i / width));
        }
        return squares;
    }

    public Square nearestTo(Square square) {
        return new Square(
                Math.max(corner.x(), Math.min(corner.x() + width - 1, square.x())),
                Math.max(corner.y(), Math.min(corner.y() + height - 1, square.y())));
    }

    public int feetTo(Area other) {
        Square mine = nearestTo(other.corner);
        return mine.feetTo(other.nearestTo(mine));
    }

    /** The squares between two places when a diagonal counts as one: 1 when they are side by side. */
    public int stepsTo(Area other) {
        return Math.max(
                gap(corner.x(), width, other.corner.x(), other.width),
                gap(corner.y(), height, other.corner.y(), other.height));
    }

    private static int gap(int start, int length, int otherStart, int otherLength) {
        return Math.max(0, Math.max(start - otherStart - otherLength, otherStart - start - length) + 1);
    }

    /** Which way another place lies: each part is -1, 0 where the two are level, or 1. */
    public Square directionTo(Area other) {
        Square mine = nearestTo(other.corner);
        Square theirs = other.nearestTo(mine);
        return new Square(Integer.signum(theirs.x() - mine.x()), Integer.signum(theirs.y() - mine.y()));
    }
}
