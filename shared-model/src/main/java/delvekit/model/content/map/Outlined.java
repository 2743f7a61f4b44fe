package delvekit.model.content.map;

import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.grid.Vertex;
import delvekit.model.schema.Schema;
import java.util.List;
import java.util.Set;

/** A placed thing with a shape that is free of the grid. Its points are measured from its square's corner, so they move with that. */
public interface Outlined {
    Square at();

    List<Vertex> points();

    default boolean closed() {
        return false;
    }

    /** Where it lies on the map. A door with no points lies on its edge. */
    default Curve curve() {
        Spot corner = new Spot(at().x(), at().y());
        return !points().isEmpty()
                ? new Curve(points(), closed()).mapped(corner::plus)
                : new Curve(
                        (this instanceof OnEdge on ? on.edge().ends() : List.of(corner))
                                .stream().map(Vertex::corner).toList(),
                        false);
    }

    /** The thing along other points of the map. One that exactly fills an edge keeps none. */
    static <T extends MapObject> T through(T thing, List<Vertex> vertices) {
        List<Spot> spots = vertices.stream().map(Vertex::spot).toList();
        T placed = MapObject.moved(thing, Area.holding(spots).centre().square());
        if (thing instanceof OnEdge) {
            Spot middle = spots.get(0).towards(spots.get(spots.size() - 1), 0.5);
            Edge edge = Edge.nearest(middle.x(), middle.y());
            placed = OnEdge.put(thing, edge);
            if (Set.copyOf(spots).equals(Set.copyOf(edge.ends()))) {
                return Schema.with(placed, "points", List.of());
            }
        }
        Spot corner = new Spot(placed.at().x(), placed.at().y());
        return Schema.with(
                placed,
                "points",
                new Curve(vertices, false).mapped(spot -> spot.minus(corner)).vertices());
    }
}
