package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.floorplan.Polygons;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Vertex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/** The ways to draw a room, a wall or a path. */
public enum Figure {
    LINE,
    BOX,
    ROUND,
    CORNERS,
    CURVE;

    /** How far, in squares, a line that is drawn by hand may be smoothed. */
    private static final double WOBBLE = 0.35;

    private static final double NEAR_A_WALL = 0.35;

    boolean takesPoints() {
        return this == CORNERS || this == CURVE;
    }

    /**
     * It is closed if it ends where it began.
     *
     * @param step of the lattice that its corners snap to
     */
    Curve of(Gesture gesture, GameMap map, double step) {
        if (this == BOX || this == ROUND) {
            Area area = gesture.dragged(map);
            Spot corner = gesture.free()
                    ? gesture.first()
                    : new Spot(area.corner().x(), area.corner().y());
            Spot opposite = gesture.free() ? gesture.last() : corner.plus(new Spot(area.width(), area.height()));
            return this == BOX ? Curve.box(corner, opposite) : Curve.round(corner, opposite);
        }
        List<Spot> spots = this == LINE
                ? List.of(gesture.first(), gesture.last())
                : gesture.hand().clicked()
                        ? gesture.points()
                        : Polygons.lines(DouglasPeuckerSimplifier.simplify(Polygons.line(gesture.points()), WOBBLE))
                                .stream()
                                .findFirst()
                                .orElse(List.of(gesture.first()));
        boolean closed = spots.size() > 3
                && gesture.first().distanceTo(gesture.last())
                        < (gesture.hand().clicked() ? gesture.hand().reach() : 1);
        List<Vertex> vertices = new ArrayList<>();
        for (Spot spot : closed ? spots.subList(0, spots.size() - 1) : spots) {
            Vertex next = this == CURVE
                    ? Vertex.curve(onWall(gesture, map, spot).orElse(spot))
                    : Vertex.corner(
                            onWall(gesture, map, gesture.snapped(spot, step)).orElse(gesture.snapped(spot, step)));
            if (vertices.isEmpty() || !next.equals(vertices.get(vertices.size() - 1))) {
                vertices.add(next);
            }
        }
        return new Curve(List.copyOf(vertices), closed);
    }

    /** So that a wall which is brought up to another leaves no crack. */
    private static Optional<Spot> onWall(Gesture gesture, GameMap map, Spot spot) {
        return gesture.free()
                ? Optional.empty()
                : Seating.wallNear(gesture.module(), gesture.whole(map), spot, NEAR_A_WALL)
                        .map(line -> Curve.nearest(line, spot));
    }
}
