package delvekit.model.world;

import delvekit.model.content.area.Shape;
import delvekit.model.content.area.ShapeOutline;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Shapes laid on a map, over some span of their time. Lengths are in feet. */
public record Footprint(List<Placed> parts) {
    /** A creature's radius, as a share of the side of its space. With it, a circle covers the same squares as counting them does. */
    public static final double BODY = 0.415;

    private static final int MOST_SAMPLES = 120;
    private static final double FEET_A_SAMPLE = 1.5;

    /** One outline at one instant.
     *
     * @param shape which of the list of shapes it is */
    public record Placed(
            int shape, double time, ShapeOutline outline, double x, double y, double heading, double scale) {
        public double distance(double pointX, double pointY) {
            double dx = pointX - x;
            double dy = pointY - y;
            double cos = Math.cos(heading);
            double sin = Math.sin(heading);
            return scale * outline.distance((dx * cos + dy * sin) / scale, (dy * cos - dx * sin) / scale);
        }

        double reach() {
            return outline.extent() * scale;
        }
    }

    /**
     * @param origin shapes that spread from a large creature start at its edge
     * @param start from 0 to 1, as is {@code end}: all that the shapes pass over between the two is covered
     */
    public static Footprint of(
            List<Shape> shapes, Area origin, double heading, double scale, double start, double end) {
        List<Placed> parts = new ArrayList<>();
        double margin = (origin.width() - 1) * Square.FEET / 2.0;
        for (int index = 0; index < shapes.size(); index++) {
            Shape shape = shapes.get(index);
            Shape.Pose from = shape.start();
            Shape.Pose by = shape.change();
            double extent = shape.outline().extent();
            boolean round =
                    shape.outline() instanceof ShapeOutline.Circle || shape.outline() instanceof ShapeOutline.Ring;
            double travel = (end - start)
                    * scale
                    * (Math.hypot(by.forward(), by.right())
                            + extent * (Math.abs(Math.toRadians(by.turn())) + Math.abs(by.growth()) / 100.0));
            int samples = (int) Math.min(MOST_SAMPLES, Math.ceil(travel / FEET_A_SAMPLE));
            for (int i = 0; i <= samples; i++) {
                double time = start + (end - start) * i / Math.max(1, samples);
                double forward = (from.forward() + by.forward() * time) * scale + (round ? 0 : margin);
                double right = (from.right() + by.right() * time) * scale;
                parts.add(new Placed(
                        index,
                        time,
                        shape.outline(),
                        origin.centreX() * Square.FEET + forward * Math.cos(heading) - right * Math.sin(heading),
                        origin.centreY() * Square.FEET + forward * Math.sin(heading) + right * Math.cos(heading),
                        heading + Math.toRadians(from.turn() + by.turn() * time),
                        Math.max(
                                0.01,
                                scale * (1 + (from.growth() + by.growth() * time) / 100)
                                        + (round ? margin / extent : 0))));
            }
        }
        return new Footprint(List.copyOf(parts));
    }

    public static double heading(Area from, Square to) {
        return Math.atan2(to.y() + 0.5 - from.centreY(), to.x() + 0.5 - from.centreX());
    }

    /** Whether a creature that fills some squares is touched, if only at its edge. */
    public boolean touches(Area body) {
        double x = body.centreX() * Square.FEET;
        double y = body.centreY() * Square.FEET;
        double radius = body.width() * Square.FEET * BODY;
        return parts.stream()
                .anyMatch(part -> Math.abs(x - part.x()) <= part.reach() + radius
                        && Math.abs(y - part.y()) <= part.reach() + radius
                        && part.distance(x, y) <= radius);
    }

    /** Which of some squares it covers in each of so many equal spans of its time; one span, if nothing in it moves. */
    public List<List<Square>> phases(List<Square> squares, int count) {
        Set<Integer> moving = parts.stream()
                .filter(part -> part.time() > 0)
                .map(Placed::shape)
                .collect(Collectors.toSet());
        return moving.isEmpty()
                ? List.of(squares)
                : IntStream.range(0, count)
                        .mapToObj(phase -> new Footprint(parts.stream()
                                .filter(part -> !moving.contains(part.shape())
                                        || Math.min(count - 1, (int) (part.time() * count)) == phase)
                                .toList()))
                        .map(span -> squares.stream()
                                .filter(square -> span.touches(Area.of(square, 1)))
                                .toList())
                        .toList();
    }

    /** The squares that hold all of it. */
    public Optional<Area> bounds() {
        return parts.stream()
                .map(part -> Area.spanning(
                        Square.containing(
                                (part.x() - part.reach()) / Square.FEET, (part.y() - part.reach()) / Square.FEET),
                        Square.containing(
                                (part.x() + part.reach()) / Square.FEET, (part.y() + part.reach()) / Square.FEET)))
                .reduce(Area::joined);
    }

    /** The squares on which a Medium creature would be touched, and that no wall shelters from the origin. */
    public List<Square> squares(MapGround ground, Area map, Area origin) {
        return bounds().stream()
                .flatMap(box ->
                        Area.spanning(map.nearestTo(box.corner()), map.nearestTo(box.farCorner())).squares().stream())
                .filter(square -> touches(Area.of(square, 1))
                        && !ground.blocksSight(square)
                        && Sight.between(ground, origin, Area.of(square, 1)))
                .toList();
    }
}
