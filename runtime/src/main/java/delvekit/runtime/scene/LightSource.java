package delvekit.runtime.scene;

import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Ground;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A light, with a copy of what casts shadows within its reach.
 *
 * @param blockers on the grid
 * @param walls free of it, whose shadows have their true shape
 */
record LightSource(double x, double y, double radius, Rgb color, Area reach, BitSet blockers, List<Segment> walls)
        implements Ground {
    static LightSource at(Spot source, int feet, Rgb color, MapGround map) {
        Area reach = Area.of(source.square(), 1).grown(feet / Square.FEET + 2);
        MapGround ground = map.toTheEye();
        Predicate<Edge> shades =
                edge -> ground.blocksSight(edge) && ground.floorplan().barrier(edge) == null;
        List<Segment> walls = ground.floorplan().clustersNear(reach).stream()
                .flatMap(cluster -> Stream.concat(
                        cluster.walls().stream()
                                .filter(run -> !run.wall().low())
                                .flatMap(run -> Segment.along(run.line()).stream()),
                        cluster.openings().stream()
                                .filter(opening -> opening.design().stopsSight())
                                .map(opening -> new Segment(
                                        opening.thing().from(), opening.thing().to()))))
                .filter(wall -> wall.distanceTo(source) <= feet / (double) Square.FEET + 0.5)
                .toList();
        BitSet blockers = new BitSet();
        List<Square> squares = reach.squares();
        for (int i = 0; i < squares.size(); i++) {
            blockers.set(i * 3, ground.blocksSight(squares.get(i)));
            blockers.set(i * 3 + 1, shades.test(new Edge(squares.get(i), Edge.Border.NORTH)));
            blockers.set(i * 3 + 2, shades.test(new Edge(squares.get(i), Edge.Border.WEST)));
        }
        return new LightSource(
                source.x(), source.y(), feet / (double) Square.FEET + 0.5, color, reach, blockers, walls);
    }

    /** From 1 at the flame to 0 at the radius, and 0 in shadow. */
    double brightness(double atX, double atY) {
        double near = 1 - Math.sqrt((atX - x) * (atX - x) + (atY - y) * (atY - y)) / radius;
        return near > 0 && Sight.between(this, x, y, atX, atY) && !isShaded(new Spot(atX, atY))
                ? near * near * (2 - near)
                : 0;
    }

    private boolean isShaded(Spot spot) {
        Spot flame = new Spot(x, y);
        for (Segment wall : walls) {
            if (wall.crosses(flame, spot)) {
                return true;
            }
        }
        return false;
    }

    private int bit(Square square) {
        return ((square.y() - reach.corner().y()) * reach.width()
                        + square.x()
                        - reach.corner().x())
                * 3;
    }

    @Override
    public boolean blocksSight(Square square) {
        return blockers.get(bit(square));
    }

    @Override
    public boolean blocksSight(Edge edge) {
        return blockers.get(bit(edge.square()) + (edge.isLevel() ? 1 : 2));
    }

    @Override
    public boolean blocksMovement(Edge edge) {
        return false;
    }

    @Override
    public int cost(Square square) {
        return 1;
    }

    @Override
    public int elevation(Square square) {
        return 0;
    }
}
