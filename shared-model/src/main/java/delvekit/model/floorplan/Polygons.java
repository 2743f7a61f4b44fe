package delvekit.model.floorplan;

import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.LinearComponentExtracter;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Carries points and squares to the geometry library and back. Nothing here fails on an outline that crosses itself or has no area. */
public final class Polygons {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    private Polygons() {}

    static Coordinate coordinate(Spot spot) {
        return new Coordinate(spot.x(), spot.y());
    }

    public static Geometry line(List<Spot> spots) {
        return FACTORY.createLineString((spots.size() == 1 ? Lists.both(spots, spots) : spots)
                .stream().map(Polygons::coordinate).toArray(Coordinate[]::new));
    }

    /** What a closed line holds. */
    public static Geometry inside(List<Spot> ring) {
        return ring.size() < 4
                ? FACTORY.createPolygon()
                : areas(GeometryFixer.fix(FACTORY.createPolygon(
                        ring.stream().map(Polygons::coordinate).toArray(Coordinate[]::new))));
    }

    public static Geometry of(Area area) {
        return FACTORY.toGeometry(envelope(area));
    }

    public static Geometry of(Collection<Square> squares) {
        return union(squares.stream().map(square -> of(Area.of(square, 1))).toList());
    }

    static Envelope envelope(Area area) {
        return new Envelope(
                area.corner().x(),
                area.corner().x() + area.width(),
                area.corner().y(),
                area.corner().y() + area.height());
    }

    /** Of a shape that is not empty. */
    public static Area bounds(Geometry shape) {
        Envelope box = shape.getEnvelopeInternal();
        return Area.holding(List.of(new Spot(box.getMinX(), box.getMinY()), new Spot(box.getMaxX(), box.getMaxY())));
    }

    public static Geometry union(Collection<Geometry> shapes) {
        return shapes.isEmpty() ? FACTORY.createPolygon() : OverlayNGRobust.union(shapes);
    }

    public static Geometry minus(Geometry shape, Geometry taken) {
        return shape.getEnvelopeInternal().intersects(taken.getEnvelopeInternal()) && shape.intersects(taken)
                ? overlay(shape, taken, OverlayNG.DIFFERENCE)
                : shape;
    }

    public static Geometry within(Geometry shape, Geometry other) {
        return overlay(shape, other, OverlayNG.INTERSECTION);
    }

    /** Scraps of fewer dimensions are dropped, since the library cannot work on a mixture. */
    private static Geometry overlay(Geometry shape, Geometry other, int operation) {
        Geometry result = OverlayNGRobust.overlay(shape, other, operation);
        return shape.getDimension() == 2 ? areas(result) : LinearComponentExtracter.getGeometry(result);
    }

    private static Geometry areas(Geometry shape) {
        return FACTORY.createMultiPolygon(GeometryFactory.toPolygonArray(PolygonExtracter.getPolygons(shape)));
    }

    public static List<Geometry> parts(Geometry shape) {
        return IntStream.range(0, shape.getNumGeometries())
                .mapToObj(shape::getGeometryN)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    /** Its lines, or the rings that bound it. */
    public static List<List<Spot>> lines(Geometry shape) {
        List<?> lines = LinearComponentExtracter.getLines(shape);
        return lines.stream()
                .map(line -> Arrays.stream(((LineString) line).getCoordinates())
                        .map(point -> new Spot(point.x, point.y))
                        .toList())
                .filter(line -> line.size() > 1)
                .toList();
    }
}
