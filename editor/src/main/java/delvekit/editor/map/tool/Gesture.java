package delvekit.editor.map.tool;

import delvekit.editor.map.generate.Enclosure;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A press, and the drag that has followed it so far.
 *
 * @param points in squares
 * @param newId the id for a thing that the gesture places, which also seeds what it scatters
 *
 */
public record Gesture(
        GameModule module, String mapId, List<Spot> points, ToolSettings settings, String newId, Hand hand) {
    /**
     * @param free Ctrl is held, so nothing snaps
     * @param reach how near, in squares, the pointer must be to take hold of a point
     * @param clicked the points are separate clicks
     */
    public record Hand(boolean shift, boolean free, double reach, boolean clicked) {}

    public boolean shift() {
        return hand.shift();
    }

    boolean free() {
        return hand.free();
    }

    public boolean hasMoved() {
        return points.stream().anyMatch(point -> point.distanceTo(first()) > hand.reach() / 2);
    }

    /** To the nearest multiple of a step. */
    Spot snapped(Spot spot, double step) {
        return free() ? spot : new Spot(Math.rint(spot.x() / step) * step, Math.rint(spot.y() / step) * step);
    }

    /** With what is locked, which a tool cannot change but must still reckon with. */
    GameMap whole(GameMap workable) {
        return module.find(Kind.MAP, mapId).orElse(workable);
    }

    public Gesture through(List<Spot> clicks) {
        return new Gesture(
                module, mapId, clicks, settings, newId, new Hand(hand.shift(), hand.free(), hand.reach(), true));
    }

    Spot first() {
        return points.get(0);
    }

    public Spot last() {
        return points.get(points.size() - 1);
    }

    public Square square() {
        return last().square();
    }

    public Edge edge() {
        return Edge.nearest(last().x(), last().y());
    }

    /** Ctrl may be pressed or let go in the middle of a drag. */
    public Gesture plus(Spot point, boolean free) {
        return new Gesture(
                module,
                mapId,
                Lists.plus(points, point),
                settings,
                newId,
                new Hand(hand.shift(), free, hand.reach(), false));
    }

    public Gesture along(List<Spot> others) {
        return new Gesture(module, mapId, others, settings, newId, hand);
    }

    /** From corner to corner, kept on the map. */
    Area dragged(GameMap map) {
        return Area.spanning(
                map.bounds().nearestTo(first().square()), map.bounds().nearestTo(square()));
    }

    /** The room that was clicked in, or as much of it as was dragged over. */
    List<Square> room(GameMap map) {
        Area box = dragged(map);
        return List.copyOf(Enclosure.around(
                new MapGround(module, whole(map), door -> false),
                box.nearestTo(first().square()),
                box.width() * box.height() > 1 ? box : map.bounds()));
    }

    /** Every square under the brush, with the gaps between the pointer's samples filled. */
    List<Square> brushed(GameMap map) {
        return widened(
                IntStream.range(0, points.size())
                        .boxed()
                        .flatMap(i -> points
                                .get(Math.max(0, i - 1))
                                .square()
                                .lineTo(points.get(i).square())
                                .stream())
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
