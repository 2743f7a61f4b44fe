package delvekit.runtime.effects;

import delvekit.model.grid.Square;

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
}
