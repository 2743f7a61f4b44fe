package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.map.WallLine;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.StagedMap;
import delvekit.runtime.hud.KeyWords;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/** Builds walls, fences and cliffs: on the grid's own edges where they follow its lines, and otherwise free of it. */
public final class WallTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Wall",
                KeyCode.W,
                "mdi2w-wall",
                KeyWords.of(
                        "Drag a line in any direction; with Shift, a rectangle. For corners or a curve, draw it or click each point, and click the last twice. Ctrl frees it from the grid."),
                Offer.WALL,
                "");
    }

    @Override
    public List<List<Enum<?>>> options() {
        return List.of(List.of(Figure.LINE, Figure.CORNERS, Figure.CURVE));
    }

    @Override
    public boolean takesPoints(ToolSettings settings) {
        return settings.option(Figure.LINE).takesPoints();
    }

    @Override
    public boolean previews(Gesture gesture) {
        return true;
    }

    @Override
    public Selection selects(Gesture gesture, GameMap map) {
        return isOnTheGrid(gesture) ? Selection.NONE : Selection.of(gesture.newId());
    }

    private boolean isOnTheGrid(Gesture gesture) {
        Square from = corner(gesture.first());
        Square to = corner(gesture.last());
        return !takesPoints(gesture.settings())
                && (gesture.shift() || (!gesture.free() && (from.x() == to.x() || from.y() == to.y())));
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
        if (!isOnTheGrid(gesture)) {
            return List.of();
        } else if (from.equals(to)) {
            edges = List.of(gesture.edge());
        } else if (gesture.shift()) {
            Square across = new Square(to.x(), from.y());
            Square down = new Square(from.x(), to.y());
            edges = Stream.of(run(from, across), run(across, to), run(from, down), run(down, to))
                    .flatMap(List::stream)
                    .toList();
        } else {
            edges = run(from, to);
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
        if (isOnTheGrid(gesture)) {
            List<Edge> edges = edges(gesture, map);
            // It also fills a gap that the eraser has made in a free wall.
            return StagedMap.only(
                            map,
                            thing -> !(thing instanceof PlacedOpening gap
                                    && !gap.design().isSet()
                                    && edges.contains(gap.edge())))
                    .withWalls(edges, gesture.settings().wall());
        }
        Curve curve = gesture.settings().option(Figure.LINE).of(gesture, map, 1);
        return curve.legs() == 0
                ? map
                : map.with(Outlined.through(
                                MapObject.blank(WallLine.class, gesture.newId(), gesture.square()), curve.vertices())
                        .withWall(gesture.settings().wall())
                        .withClosed(curve.closed()));
    }
}
