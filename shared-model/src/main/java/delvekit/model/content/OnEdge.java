package delvekit.model.content;

import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;

/** A placed thing that stands on the line between two squares. */
public interface OnEdge {
    Square at();

    Edge.Border border();

    default Edge edge() {
        return new Edge(at(), border());
    }
}
