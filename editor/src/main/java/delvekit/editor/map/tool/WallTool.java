package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.runtime.effects.Spot;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/** Builds thin walls along the grid's lines. */
public final class WallTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Wall",
                KeyCode.W,
                "mdi2w-wall",
                "Click a grid line, or drag along one. With Shift, drag out a rectangle.",
                Offer.WALL,
                "");
    }

    @Override
    public boolean previews(Gesture gesture) {
        return true;
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return List.of();
    }

    @Override
    public List<Edge> edges(Gesture gesture, GameMap map) {
        Square from = corner(gesture.first());
        Square to = corner(gesture.last());
        List<Edge> edges;
        if (from.equals(to)) {
            edges = List.of(gesture.edge());
        } else if (gesture.shift()) {
            Square across = new Square(to.x(), from.y());
            Square down = new Square(from.x(), to.y());
            edges = Stream.of(run(from, across), run(across, to), run(from, down), run(down, to))
                    .flatMap(List::stream)
                    .toList();
        } else {
            edges = run(
                    from,
                    Math.abs(to.x() - from.x()) >= Math.abs(to.y() - from.y())
                            ? new Square(to.x(), from.y())
                            : new Square(from.x(), to.y()));
        }
        return edges.stream().filter(edge -> Gesture.onMap(edge, map)).toList();
    }

    private static Square corner(Spot spot) {
        return Square.containing(spot.x() + 0.5, spot.y() + 0.5);
    }

    /** The edges between two corners in one row or column. */
    private static List<Edge> run(Square from, Square to) {
        List<Square> corners = Area.spanning(from, to).squares();
        return corners.subList(0, corners.size() - 1).stream()
                .map(corner -> new Edge(corner, from.y() == to.y() ? Edge.Border.NORTH : Edge.Border.WEST))
                .toList();
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        return map.withWalls(edges(gesture, map), gesture.settings().wall());
    }
}
