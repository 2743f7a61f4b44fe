package delvekit.model.grid;

import java.util.List;
import java.util.stream.IntStream;

/** A straight piece of a line. */
public record Segment(Spot from, Spot to) {
    public static List<Segment> along(List<Spot> line) {
        return IntStream.range(1, line.size())
                .mapToObj(i -> new Segment(line.get(i - 1), line.get(i)))
                .filter(segment -> segment.length() > 0)
                .toList();
    }

    public double length() {
        return from.distanceTo(to);
    }

    public double angle() {
        return from.angleTo(to);
    }

    public Spot middle() {
        return from.towards(to, 0.5);
    }

    public double distanceTo(Spot spot) {
        return spot.distanceTo(spot.nearestOn(from, to));
    }

    /** Whether the box that holds it meets an area. */
    public boolean isNear(Area area) {
        return Math.max(from.x(), to.x()) >= area.corner().x()
                && Math.min(from.x(), to.x()) <= area.corner().x() + area.width()
                && Math.max(from.y(), to.y()) >= area.corner().y()
                && Math.min(from.y(), to.y()) <= area.corner().y() + area.height();
    }

    public boolean crosses(Spot one, Spot other) {
        return one.sideOf(from, to) * other.sideOf(from, to) < 0
                && from.sideOf(one, other) * to.sideOf(one, other) <= 0;
    }
}
