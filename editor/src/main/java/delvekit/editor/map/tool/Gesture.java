package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.runtime.effects.Spot;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A press, and the drag that has followed it so far.
 *
 * @param points in squares
 * @param newId the id for a thing that the gesture places, which also seeds what it scatters
 * @param shift whether Shift is held
 */
public record Gesture(
        GameModule module, String mapId, List<Spot> points, ToolSettings settings, String newId, boolean shift) {
    Spot first() {
        return points.get(0);
    }

    public Spot last() {
        return points.get(points.size() - 1);
    }

    public Square square() {
        return squareOf(last());
    }

    public Edge edge() {
        return Edge.nearest(last().x(), last().y());
    }

    public Gesture plus(Spot point) {
        return along(Lists.plus(points, point));
    }

    public Gesture along(List<Spot> others) {
        return new Gesture(module, mapId, others, settings, newId, shift);
    }

    public static Square squareOf(Spot spot) {
        return Square.containing(spot.x(), spot.y());
    }

    /** From corner to corner, kept on the map. */
    Area dragged(GameMap map) {
        return Area.spanning(
                map.bounds().nearestTo(squareOf(first())), map.bounds().nearestTo(square()));
    }

    /** Every square under the brush, with the gaps between the pointer's samples filled. */
    List<Square> brushed(GameMap map) {
        return widened(
                IntStream.range(0, points.size())
                        .boxed()
                        .flatMap(i -> squareOf(points.get(Math.max(0, i - 1))).lineTo(squareOf(points.get(i))).stream())
                        .toList(),
                map);
    }

    List<Square> widened(List<Square> line, GameMap map) {
        int size = settings.size();
        return line.stream()
                .distinct()
                .flatMap(square -> Area.of(square.plus(-(size - 1) / 2, -(size - 1) / 2), size).squares().stream())
                .filter(map.bounds()::contains)
                .distinct()
                .toList();
    }

    /** The same for one square throughout a stroke, so that going over it again changes nothing. */
    int chance(Square square, String purpose, int below) {
        return Math.floorMod(Ids.hash(0, newId + purpose + square), below);
    }

    static boolean onMap(Edge edge, GameMap map) {
        return map.bounds().contains(edge.square()) || map.bounds().contains(edge.across());
    }
}
