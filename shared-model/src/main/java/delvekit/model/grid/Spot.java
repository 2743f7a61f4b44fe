package delvekit.model.grid;

/** A point on the map, in squares. */
public record Spot(double x, double y) {
    public static Spot of(Square square) {
        return new Spot(square.x() + 0.5, square.y() + 0.5);
    }

    public Spot plus(Spot other) {
        return new Spot(x + other.x, y + other.y);
    }

    public Spot towards(Spot other, double share) {
        return new Spot(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    public Spot moved(double angle, double distance) {
        return new Spot(x + Math.cos(angle) * distance, y + Math.sin(angle) * distance);
    }

    public double distanceTo(Spot other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }

    public double angleTo(Spot other) {
        return Math.atan2(other.y - y, other.x - x);
    }

    public Spot minus(Spot other) {
        return new Spot(x - other.x, y - other.y);
    }

    public Square square() {
        return Square.containing(x, y);
    }

    /** Clockwise, in radians. */
    public Spot turnedAbout(Spot pivot, double angle) {
        return pivot.moved(pivot.angleTo(this) + angle, distanceTo(pivot));
    }

    /** The nearest point of the line between two others. */
    public Spot nearestOn(Spot from, Spot to) {
        double dx = to.x - from.x;
        double dy = to.y - from.y;
        double squared = dx * dx + dy * dy;
        return squared == 0
                ? from
                : from.towards(to, Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / squared)));
    }

    /** Positive to the right of one who walks the line, and negative to the left. */
    public double sideOf(Spot from, Spot to) {
        return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
    }
}
