package delvekit.model.floorplan;

import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Some walls as the grid has them.
 *
 * @param narrow a square at each passage that could not be kept open
 */
record Tracing(Map<Edge, Barrier> edges, Map<Square, Share> shares, List<Square> narrow) {
    /**
     * A square that a line divides.
     *
     * @param anchor the point that stands for it
     * @param owners for each of its cells, the square from which that is reached
     */
    record Share(Spot anchor, List<Optional<Square>> owners) {}
}
