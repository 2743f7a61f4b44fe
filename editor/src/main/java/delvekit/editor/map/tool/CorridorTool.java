package delvekit.editor.map.tool;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.floorplan.Floor;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/** Lays a walled passage with one bend, and breaks through whatever walls it meets. */
public final class CorridorTool implements Tool {
    @Override
    public Card card() {
        return new Card(
                "Corridor",
                KeyCode.K,
                "mdi2t-transit-connection-variant",
                "Drag from inside one room to inside another. It goes first the way that you set off, and a narrow one gets doors; with Shift, open arches.",
                Offer.FLOOR,
                "Width");
    }

    private static List<Square> path(Gesture gesture, GameMap map) {
        Square from = map.bounds().nearestTo(gesture.first().square());
        Square to = map.bounds().nearestTo(gesture.square());
        Spot away = gesture.points().stream()
                .filter(point -> point.distanceTo(gesture.first()) > 1)
                .findFirst()
                .orElse(gesture.last());
        Square bend = Math.abs(away.x() - gesture.first().x())
                        >= Math.abs(away.y() - gesture.first().y())
                ? new Square(to.x(), from.y())
                : new Square(from.x(), to.y());
        return Stream.concat(from.lineTo(bend).stream(), bend.lineTo(to).stream())
                .distinct()
                .toList();
    }

    @Override
    public List<Square> squares(Gesture gesture, GameMap map) {
        return gesture.widened(path(gesture, map), map);
    }

    @Override
    public GameMap apply(Gesture gesture, GameMap map) {
        Set<Square> passage = new LinkedHashSet<>(squares(gesture, map));
        List<Square> dug = passage.stream()
                .filter(square -> !isBuilt(gesture, map, square))
                .toList();
        List<Edge> walls = dug.stream()
                .flatMap(square -> Square.SIDES.stream()
                        .map(square::plus)
                        .filter(next -> !passage.contains(next) && !isBuilt(gesture, map, next))
                        .map(next -> Edge.between(square, next)))
                .toList();
        MapGround ground = new MapGround(gesture.module(), gesture.whole(map), door -> false);
        List<Edge> breached = Lists.without(Edge.within(passage), edge -> ground.wall(edge) == null);
        GameMap laid = new Paint.Ground(Ref.to(gesture.settings().choice()))
                .onto(map, dug, gesture)
                .withWalls(walls, gesture.settings().wall());
        return gesture.shift() || gesture.settings().size() > 1
                ? laid.withWalls(breached, null)
                        .plus(breached.stream()
                                .filter(edge -> ground.floorplan().barrier(edge) != null)
                                .map(edge ->
                                        OnEdge.blank(PlacedOpening.class, Ids.derive(gesture.newId() + edge), edge))
                                .toList())
                : laid.plus(breached.stream()
                        .map(edge -> OnEdge.blank(Door.class, Ids.derive(gesture.newId() + edge), edge))
                        .toList());
    }

    /** Whether a square is the floor of a room or corridor already. */
    private static boolean isBuilt(Gesture gesture, GameMap map, Square square) {
        Ref<Terrain> painted = map.terrain().get(square.x(), square.y());
        Floor floor =
                MapGround.floorplanOf(gesture.module(), gesture.whole(map)).floor(square);
        return (floor != null && floor.walled())
                || (painted != null
                        && (painted.id().equals(gesture.settings().choice())
                                || gesture.module()
                                        .find(Kind.TERRAIN, painted)
                                        .filter(Terrain::straightEdges)
                                        .isPresent()));
    }
}
