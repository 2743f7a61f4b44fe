package delvekit.runtime.scene;

import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Ground;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import java.util.BitSet;
import java.util.List;

/** A light, with a copy of what casts shadows within its reach. */
record LightSource(double x, double y, double radius, Rgb color, Area reach, BitSet blockers) implements Ground {
    static LightSource at(Area source, int feet, Rgb color, Ground ground) {
        Area reach = source.grown(feet / Square.FEET + 1);
        BitSet blockers = new BitSet();
        List<Square> squares = reach.squares();
        for (int i = 0; i < squares.size(); i++) {
            blockers.set(i * 3, ground.blocksSight(squares.get(i)));
            blockers.set(i * 3 + 1, ground.blocksSight(new Edge(squares.get(i), Edge.Border.NORTH)));
            blockers.set(i * 3 + 2, ground.blocksSight(new Edge(squares.get(i), Edge.Border.WEST)));
        }
        return new LightSource(
                source.centreX(), source.centreY(), feet / (double) Square.FEET + 0.5, color, reach, blockers);
    }

    /** From 1 at the flame to 0 at the radius, and 0 in shadow. */
    double brightness(double atX, double atY) {
        double near = 1 - Math.sqrt((atX - x) * (atX - x) + (atY - y) * (atY - y)) / radius;
        return near > 0 && Sight.between(this, x, y, atX, atY) ? near * near * (2 - near) : 0;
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
