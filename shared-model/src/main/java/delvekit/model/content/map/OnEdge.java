package delvekit.model.content.map;

import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;

/** A placed thing that stands on the line between two squares. */
public interface OnEdge {
    Square at();

    Edge.Border border();

    default Edge edge() {
        return new Edge(at(), border());
    }

    static <T extends MapObject> T put(T thing, Edge edge) {
        return Schema.with(MapObject.moved(thing, edge.square()), "border", edge.border());
    }

    static <T extends MapObject> T blank(Class<T> type, String id, Edge edge) {
        return put(MapObject.blank(type, id, edge.square()), edge);
    }
}
