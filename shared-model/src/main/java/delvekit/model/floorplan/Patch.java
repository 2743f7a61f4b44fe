package delvekit.model.floorplan;

import delvekit.model.core.Lazy;
import delvekit.model.grid.Area;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/** A part of a map that has any shape, and is asked about often. */
public final class Patch {
    private final Geometry shape;
    private final Area bounds;
    private final PreparedGeometry prepared;
    private final IndexedPointInAreaLocator locator;
    private final Lazy<List<Segment>> rim;

    /** @param shape not empty */
    public Patch(Geometry shape) {
        this.shape = shape;
        bounds = Polygons.bounds(shape);
        prepared = PreparedGeometryFactory.prepare(shape);
        locator = new IndexedPointInAreaLocator(shape);
        rim = new Lazy<>(() -> Polygons.lines(shape).stream()
                .flatMap(line -> Segment.along(line).stream())
                .toList());
    }

    public static Optional<Patch> of(Geometry shape) {
        return shape.getArea() > 0 ? Optional.of(new Patch(shape)) : Optional.empty();
    }

    public Geometry shape() {
        return shape;
    }

    public Area bounds() {
        return bounds;
    }

    public List<Segment> rim() {
        return rim.get();
    }

    public boolean holds(Spot spot) {
        return locator.locate(Polygons.coordinate(spot)) != Location.EXTERIOR;
    }

    /** Three quarters or more. */
    boolean holdsMostOf(Patch other) {
        double most = 0.75 * other.shape.getArea();
        return shape.getEnvelopeInternal()
                                .intersection(other.shape.getEnvelopeInternal())
                                .getArea()
                        > most
                && Polygons.within(other.shape, shape).getArea() > most;
    }

    public boolean touches(Area area) {
        return bounds.grown(1).overlaps(area) && prepared.intersects(Polygons.of(area));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Patch patch && shape.equalsExact(patch.shape);
    }

    @Override
    public int hashCode() {
        return shape.hashCode();
    }
}
