package delvekit.editor.map;

import delvekit.model.content.GameMap;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.runtime.effects.Spot;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A press, and the drag that has followed it so far.
 *
 * @param points in squares
 * @param choice the id chosen in the palette
 * @param newId the id for a thing that the gesture places
 * @param shift whether Shift is held
 */
record Gesture(GameModule module, List<Spot> points, String choice, int size, String newId, boolean shift) {
    Spot first() {
        return points.get(0);
    }

    Spot last() {
        return points.get(points.size() - 1);
    }

    Square square() {
        return squareOf(last());
    }

    Edge edge() {
        return Edge.nearest(last().x(), last().y());
    }

    Gesture plus(Spot point) {
        return new Gesture(module, Lists.plus(points, point), choice, size, newId, shift);
    }

    static Square squareOf(Spot spot) {
        return Square.containing(spot.x(), spot.y());
    }

    /** Every square under the brush, with the gaps between the pointer's samples filled. */
    List<Square> brushed(GameMap map) {
        Set<Square> squares = new LinkedHashSet<>();
        for (int i = 0; i < points.size(); i++) {
            squareOf(points.get(Math.max(0, i - 1)))
                    .lineTo(squareOf(points.get(i)))
                    .forEach(square -> squares.addAll(Area.of(square.plus(-(size - 1) / 2, -(size - 1) / 2), size)
                            .squares()));
        }
        return squares.stream().filter(map.bounds()::contains).toList();
    }

    static boolean onMap(Edge edge, GameMap map) {
        return map.bounds().contains(edge.square()) || map.bounds().contains(edge.across());
    }
}
