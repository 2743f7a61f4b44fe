package delvekit.model.ai;

import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.world.Footprint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** A number for each square of an area. */
final class ScoreGrid {
    private final Area bounds;
    private final double[] values;

    ScoreGrid(Area bounds) {
        this.bounds = bounds;
        values = new double[bounds.width() * bounds.height()];
    }

    /** To every square from which a circle of some feet would touch a body. */
    void add(Area body, double feet, double amount) {
        double radius = feet / Square.FEET + body.width() * Footprint.BODY;
        double centreX = body.centreX() - 0.5 - bounds.corner().x();
        double centreY = body.centreY() - 0.5 - bounds.corner().y();
        for (int y = Math.max(0, (int) Math.ceil(centreY - radius));
                y <= Math.min(bounds.height() - 1, centreY + radius);
                y++) {
            double half = Math.sqrt(Math.max(0, radius * radius - (y - centreY) * (y - centreY)));
            for (int x = Math.max(0, (int) Math.ceil(centreX - half));
                    x <= Math.min(bounds.width() - 1, centreX + half);
                    x++) {
                values[y * bounds.width() + x] += amount;
            }
        }
    }

    double at(Square square) {
        return values[
                (square.y() - bounds.corner().y()) * bounds.width()
                        + square.x()
                        - bounds.corner().x()];
    }

    double most() {
        return Arrays.stream(values).max().orElse(0);
    }

    /** One acceptable square for each of the highest values above 0, looking no further down than the square of {@code depth}. */
    List<Square> best(int count, Predicate<Square> acceptable, int depth) {
        List<Square> found = new ArrayList<>();
        double ceiling = Double.POSITIVE_INFINITY;
        for (int tried = 0; tried < depth * depth && found.size() < count && ceiling > 0; tried++) {
            double level = 0;
            for (double value : values) {
                level = value < ceiling && value > level ? value : level;
            }
            for (int i = 0; level > 0 && i < values.length; i++) {
                if (values[i] == level && acceptable.test(square(i))) {
                    found.add(square(i));
                    break;
                }
            }
            ceiling = level;
        }
        return found;
    }

    private Square square(int index) {
        return bounds.corner().plus(index % bounds.width(), index / bounds.width());
    }
}
