package delvekit.model.grid;

import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A line through vertices. Its curves are as near to arcs as they can be, so that points on a circle give that circle. */
public record Curve(List<Vertex> vertices, boolean closed) {
    /** The length of each straight piece of a curve, in squares. */
    private static final double STEP = 0.3;

    private static final int MOST_STEPS = 48;
    private static final int ROUND = 8;

    public static Curve box(Spot corner, Spot opposite) {
        return new Curve(
                Stream.of(corner, new Spot(opposite.x(), corner.y()), opposite, new Spot(corner.x(), opposite.y()))
                        .map(Vertex::corner)
                        .toList(),
                true);
    }

    /** The ellipse that fills a box. */
    public static Curve round(Spot corner, Spot opposite) {
        Spot centre = corner.towards(opposite, 0.5);
        return new Curve(
                IntStream.range(0, ROUND)
                        .mapToObj(i -> Vertex.curve(centre.plus(new Spot(
                                Math.cos(2 * Math.PI * i / ROUND) * Math.abs(corner.x() - centre.x()),
                                Math.sin(2 * Math.PI * i / ROUND) * Math.abs(corner.y() - centre.y())))))
                        .toList(),
                true);
    }

    public int legs() {
        return closed && vertices.size() > 2 ? vertices.size() : Math.max(0, vertices.size() - 1);
    }

    /** The whole line. A closed one ends where it began. */
    public List<Spot> spots() {
        return Stream.concat(
                        vertices.stream().limit(1).map(Vertex::spot),
                        IntStream.range(0, legs())
                                .boxed()
                                .flatMap(i -> leg(i).stream().skip(1)))
                .toList();
    }

    /** From one vertex to the next. */
    public List<Spot> leg(int index) {
        Spot from = at(index);
        Spot to = at(index + 1);
        if (!bends(index) && !bends(index + 1)) {
            return List.of(from, to);
        }
        double chord = from.angleTo(to);
        double leaving = bends(index) ? Math.IEEEremainder(heading(index) - chord, 2 * Math.PI) : 0;
        double arriving = bends(index + 1) ? Math.IEEEremainder(heading(index + 1) - chord, 2 * Math.PI) : -leaving;
        Spot first = handle(from, chord, bends(index) ? leaving : -arriving, from.distanceTo(to));
        Spot second = handle(to, chord, arriving, -from.distanceTo(to));
        int steps = (int) Math.max(2, Math.min(MOST_STEPS, Math.ceil(from.distanceTo(to) / STEP)));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> {
                    double share = step / (double) steps;
                    Spot between = first.towards(second, share);
                    return step == steps
                            ? to
                            : from.towards(first, share)
                                    .towards(between, share)
                                    .towards(between.towards(second.towards(to, share), share), share);
                })
                .toList();
    }

    private static Spot handle(Spot end, double chord, double lean, double length) {
        return end.moved(chord + lean, length / (3 * Math.pow(Math.cos(lean / 2), 2)));
    }

    private Spot at(int index) {
        return vertices.get(Math.floorMod(index, vertices.size())).spot();
    }

    private boolean bends(int index) {
        return vertices.get(index % vertices.size()).smooth()
                && (legs() == vertices.size() || (index > 0 && index < legs()));
    }

    /** Halfway between the legs that meet at a vertex. */
    private double heading(int index) {
        double before = at(index - 1).angleTo(at(index));
        return before + Math.IEEEremainder(at(index).angleTo(at(index + 1)) - before, 2 * Math.PI) / 2;
    }

    public Curve mapped(UnaryOperator<Spot> move) {
        return new Curve(
                vertices.stream()
                        .map(vertex -> vertex.movedTo(move.apply(vertex.spot())))
                        .toList(),
                closed);
    }

    /** The point of a line that is nearest to another point. */
    public static Spot nearest(List<Spot> line, Spot to) {
        return IntStream.range(0, line.size())
                .mapToObj(i -> to.nearestOn(line.get(Math.max(0, i - 1)), line.get(i)))
                .min(Comparator.comparingDouble(to::distanceTo))
                .orElseThrow();
    }
}
