package delvekit.runtime.draw;

import java.util.List;

/** Finds a place for a label beside something, where it covers as little as it can. */
public final class FreeSpace {
    private static final int RINGS = 6;

    private FreeSpace() {}

    /** Of places that are as free as each other, the nearest; and above or to the right, for choice. */
    public static Box beside(Box anchor, double width, double height, Box view, List<Box> taken) {
        Box best = anchor;
        double least = Double.MAX_VALUE;
        for (int ring = 0; ring < RINGS && least > ring; ring++) {
            double gap = 2 + ring * Math.min(60, Math.max(height, 22));
            for (int[] way : new int[][] {{0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}) {
                Box box = kept(
                        Box.around(
                                anchor.centreX() + way[0] * (anchor.width() / 2 + gap + width / 2),
                                anchor.centreY() + way[1] * (anchor.height() / 2 + gap + height / 2),
                                width,
                                height),
                        view);
                double cost = ring
                        + 4 * shared(box, anchor)
                        + taken.stream()
                                .mapToDouble(other -> shared(box, other))
                                .sum();
                if (cost < least) {
                    best = box;
                    least = cost;
                }
            }
        }
        return best;
    }

    private static Box kept(Box box, Box view) {
        return new Box(
                Math.max(view.x(), Math.min(view.right() - box.width(), box.x())),
                Math.max(view.y(), Math.min(view.bottom() - box.height(), box.y())),
                box.width(),
                box.height());
    }

    private static double shared(Box one, Box other) {
        Box both = one.within(other);
        return both.width() * both.height();
    }
}
