package delvekit.model.floorplan;

import delvekit.model.content.map.MapPath;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Caches;
import delvekit.model.core.Ref;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The ground of a room or a path.
 *
 * @param walled it ends sharply, whatever its terrain
 * @param grain the angle at which its boards or stones are laid, in radians
 * @param spine the squares that are its own even if it misses their middles, so that a narrow bridge can be crossed
 */
public record Floor(Patch patch, Ref<Terrain> terrain, int order, boolean walled, double grain, Set<Square> spine) {
    private static final Map<MapPath, Optional<Floor>> PATHS = Caches.bounded(2048);
    /** In squares. */
    private static final double WALKABLE = 0.75;

    static Optional<Floor> of(MapPath path) {
        return PATHS.computeIfAbsent(path, unused -> {
            List<Spot> line = path.curve().spots();
            return Patch.of(Polygons.line(line).buffer(path.width() / 2))
                    .filter(patch -> path.terrain().isSet())
                    .map(patch -> new Floor(
                            patch,
                            path.terrain(),
                            path.order(),
                            false,
                            grain(line),
                            path.width() < WALKABLE || path.width() >= 1.5 ? Set.of() : spine(line)));
        });
    }

    /** Square to its longest straight side, if it has one. */
    static double grain(List<Spot> line) {
        return Segment.along(line).stream()
                .filter(side -> side.length() >= 2)
                .max(Comparator.comparingDouble(Segment::length))
                .map(side -> Math.rint(Math.IEEEremainder(side.angle(), Math.PI / 2) * 100) / 100)
                .orElse(0.0);
    }

    private static Set<Square> spine(List<Spot> line) {
        Set<Square> squares = new HashSet<>();
        Square last = line.get(0).square();
        for (Segment segment : Segment.along(line)) {
            int steps = (int) Math.ceil(segment.length() * 16);
            for (int step = 0; step <= steps; step++) {
                // Short of a grid line that it runs along, so that it keeps to one side.
                Square next = segment.from()
                        .towards(segment.to(), step / (double) steps)
                        .plus(Floorplan.NUDGE)
                        .square();
                squares.addAll(List.of(next, new Square(next.x(), last.y())));
                last = next;
            }
        }
        return squares;
    }
}
