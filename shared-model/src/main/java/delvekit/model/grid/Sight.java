package delvekit.model.grid;

import delvekit.model.core.Lists;

/** Lines of sight and effect. They run between the centres of squares, and are the same in both directions. */
public final class Sight {
    private static final double CORNER = 1e-9;

    private Sight() {}

    public static boolean between(Ground ground, Area from, Area to) {
        if (between(ground, from.corner(), to.corner())) {
            return true;
        }
        return from.width() * from.height() * to.width() * to.height() > 1
                && Lists.any(from.squares(), a -> Lists.any(to.squares(), b -> between(ground, a, b)));
    }

    public static boolean between(Ground ground, Square from, Square to) {
        return between(ground, from.x() + 0.5, from.y() + 0.5, to.x() + 0.5, to.y() + 0.5);
    }

    /** Whether nothing stands between two points. A solid square can be seen, but not seen through. */
    public static boolean between(Ground ground, double fromX, double fromY, double toX, double toY) {
        Square at = Square.containing(fromX, fromY);
        Square end = Square.containing(toX, toY);
        int stepX = Integer.signum(end.x() - at.x());
        int stepY = Integer.signum(end.y() - at.y());
        while (!at.equals(end)) {
            double crossX = at.x() == end.x() ? 2 : (at.x() + Math.max(stepX, 0) - fromX) / (toX - fromX);
            double crossY = at.y() == end.y() ? 2 : (at.y() + Math.max(stepY, 0) - fromY) / (toY - fromY);
            Square next = at.plus(crossX < crossY + CORNER ? stepX : 0, crossY < crossX + CORNER ? stepY : 0);
            if (!passes(ground, at, next) || (!next.equals(end) && ground.blocksSight(next))) {
                return false;
            }
            at = next;
        }
        return true;
    }

    /** A line exactly through a corner gets by if either way round the corner is open. */
    private static boolean passes(Ground ground, Square from, Square to) {
        if (from.x() == to.x() || from.y() == to.y()) {
            return !ground.blocksSight(Edge.between(from, to));
        }
        return passesBy(ground, from, new Square(from.x(), to.y()), to)
                || passesBy(ground, from, new Square(to.x(), from.y()), to);
    }

    private static boolean passesBy(Ground ground, Square from, Square by, Square to) {
        return !ground.blocksSight(by) && passes(ground, from, by) && passes(ground, by, to);
    }
}
