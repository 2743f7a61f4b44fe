package delvekit.model.grid;

/** What movement and sight need to know of a map. */
public interface Ground {
    /** How many squares of movement it takes to enter; 0 where nobody can stand. */
    int cost(Square square);

    boolean blocksSight(Square square);

    boolean blocksMovement(Edge edge);

    boolean blocksSight(Edge edge);
    /** Height, in steps of five feet. */
    int elevation(Square square);

    default boolean hasLadder(Edge edge) {
        return false;
    }

    /** The greatest change of height that one step can make. */
    default int stride() {
        return 1;
    }

    /** Whether a large creature may squeeze through what is half as wide, at half its speed. */
    default boolean allowsSqueezing() {
        return false;
    }

    /** Whether a creature could stand here: on open squares, with no wall through it. */
    default boolean fits(Area area) {
        for (int i = 0; i < area.width() * area.height(); i++) {
            Square square = area.corner().plus(i % area.width(), i / area.width());
            if (cost(square) == 0
                    || (square.x() > area.corner().x() && blocksMovement(new Edge(square, Edge.Border.WEST)))
                    || (square.y() > area.corner().y() && blocksMovement(new Edge(square, Edge.Border.NORTH)))) {
                return false;
            }
        }
        return true;
    }

    /** Whether one step is possible. A diagonal may not cut a corner, and a rise of ten feet is a ledge. */
    default boolean allowsStep(Square from, Square to) {
        if (from.x() != to.x() && from.y() != to.y()) {
            Square one = new Square(from.x(), to.y());
            Square other = new Square(to.x(), from.y());
            return allowsStep(from, one) && allowsStep(one, to) && allowsStep(from, other) && allowsStep(other, to);
        }
        return cost(to) > 0 && allowsCrossing(from, to);
    }

    /** Between two squares that share a side. */
    default boolean allowsCrossing(Square from, Square to) {
        Edge edge = Edge.between(from, to);
        return !blocksMovement(edge) && (Math.abs(elevation(from) - elevation(to)) <= stride() || hasLadder(edge));
    }
}
