package delvekit.runtime.scene;

import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Highlights on the floor. */
public final class FloorMarks {
    private FloorMarks() {}

    /** Tints some squares, and draws a line round the outside of them. */
    public static void region(Pen pen, Camera camera, Collection<Square> squares, Ink ink, double tint) {
        Set<Square> inside = new HashSet<>(squares);
        Area visible = camera.visible();
        for (Square square : squares) {
            if (tint > 0 && visible.contains(square)) {
                pen.tile(camera.box(square), ink.faded(tint));
            }
        }
        for (Square square : squares) {
            for (Square step : Square.SIDES) {
                if (visible.contains(square) && !inside.contains(square.plus(step))) {
                    edge(pen, camera, Edge.between(square, square.plus(step)), ink, 2);
                }
            }
        }
    }

    /** The reach of an aura, from a point of the map. */
    static void radius(Pen pen, Camera camera, double x, double y, double squares, Ink ink) {
        pen.arc(camera.screenX(x), camera.screenY(y), squares * camera.zoom(), 1)
                .stroke(ink.faded(0.2), 7)
                .stroke(ink.faded(0.8), 1.5);
    }

    public static void edge(Pen pen, Camera camera, Edge edge, Ink ink, double width) {
        pen.tile(WallRenderer.box(camera, edge, width / camera.zoom(), 0), ink);
    }

    /** Begins a line through some points of the map. */
    public static Pen line(Pen pen, Camera camera, List<Spot> spots) {
        return pen.line(spots.stream()
                .flatMapToDouble(spot -> DoubleStream.of(camera.screenX(spot.x()), camera.screenY(spot.y())))
                .toArray());
    }

    public static void path(Pen pen, Camera camera, Area from, List<Square> steps, Ink ink) {
        double half = from.width() / 2.0;
        double[] points = Stream.concat(Stream.of(from.corner()), steps.stream())
                .flatMapToDouble(
                        step -> DoubleStream.of(camera.screenX(step.x() + half), camera.screenY(step.y() + half)))
                .toArray();
        pen.line(points).stroke(Ink.BLACK.faded(0.35), 6).stroke(ink, 3);
        pen.circle(points[points.length - 2], points[points.length - 1], camera.zoom() * 0.13)
                .fill(ink);
    }
}
