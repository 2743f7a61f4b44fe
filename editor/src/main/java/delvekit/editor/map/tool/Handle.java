package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Vertex;
import delvekit.model.module.GameModule;
import delvekit.runtime.draw.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A place by which the selection is reshaped, turned or sized.
 *
 * @param index of its point; for a new one, where that would go
 */
public record Handle(Sort sort, Spot at, int index) {
    public enum Sort {
        POINT,
        NEW_POINT,
        TURN,
        SIZE
    }

    /** @param reach a handle's radius, in squares */
    public static List<Handle> of(GameModule module, List<MapObject> things, double reach) {
        if (things.isEmpty()
                || (things.size() == 1
                        && !(things.get(0) instanceof PlacedProp || things.get(0) instanceof Outlined))) {
            return List.of();
        }
        List<Handle> handles = new ArrayList<>();
        Box box = Arranging.bounds(module, things).inset(-2 * reach);
        List<Spot> frame = Curve.box(new Spot(box.x(), box.y()), new Spot(box.right(), box.bottom()))
                .spots();
        if (things.size() == 1 && things.get(0) instanceof Outlined shape) {
            Curve curve = shape.curve();
            IntStream.range(0, curve.vertices().size())
                    .forEach(i -> handles.add(
                            new Handle(Sort.POINT, curve.vertices().get(i).spot(), i)));
            if (shape instanceof InWall) {
                return handles;
            }
            for (int i = 0; i < curve.legs(); i++) {
                List<Spot> leg = curve.leg(i);
                if (leg.get(0).distanceTo(leg.get(leg.size() - 1)) > 6 * reach) {
                    handles.add(new Handle(
                            Sort.NEW_POINT,
                            leg.get((leg.size() - 1) / 2).towards(leg.get(leg.size() / 2), 0.5),
                            i + 1));
                }
            }
        } else if (things.size() == 1) {
            frame = Arranging.outline(module, things.get(0));
        }
        Spot top = frame.get(0).towards(frame.get(1), 0.5);
        handles.add(new Handle(Sort.TURN, top.moved(frame.get(3).angleTo(frame.get(0)), 3 * reach), 0));
        handles.add(new Handle(Sort.SIZE, frame.get(2), 0));
        return handles;
    }

    public static Optional<Handle> under(GameModule module, List<MapObject> things, Spot spot, double reach) {
        return of(module, things, reach).stream()
                .filter(handle -> handle.at().distanceTo(spot) <= reach)
                .min(Comparator.comparingDouble(handle -> handle.at().distanceTo(spot)));
    }

    /** The map once a gesture has dragged it. */
    GameMap dragged(Gesture gesture, GameMap map, List<MapObject> things) {
        GameModule module = gesture.module();
        Spot centre = Arranging.centre(module, things);
        MapObject first = things.get(0);
        if (sort == Sort.TURN) {
            // A lone prop snaps to whole steps of its own angle, and anything else turns by whole steps.
            double own = things.size() == 1 && first instanceof PlacedProp placed ? placed.angle() : 0;
            double step = gesture.free() ? 1 : 15;
            return Arranging.turned(
                    module,
                    map,
                    things,
                    Math.rint((own + Math.toDegrees(centre.angleTo(gesture.last()) - centre.angleTo(at))) / step) * step
                            - own);
        }
        if (sort == Sort.SIZE) {
            double times = centre.distanceTo(gesture.last()) / centre.distanceTo(at);
            double steps = first instanceof PlacedProp placed
                    ? placed.scale() * 10
                    : Math.max(1, Arranging.bounds(module, things).width() / 2);
            return Arranging.moved(
                    module,
                    map,
                    things,
                    Motion.scale(
                            centre,
                            Math.max(0.1, gesture.free() ? times : Math.max(1, Math.rint(times * steps)) / steps)));
        }
        List<Vertex> vertices = new ArrayList<>(((Outlined) first).curve().vertices());
        if (sort == Sort.NEW_POINT) {
            vertices.add(
                    index,
                    new Vertex(
                            0,
                            0,
                            vertices.get(index - 1).smooth()
                                    || vertices.get(index % vertices.size()).smooth()));
        }
        Spot to = gesture.snapped(gesture.last(), 0.5);
        vertices.set(
                index,
                vertices.get(index)
                        .movedTo(
                                first instanceof InWall
                                        ? Seating.wallNear(module, gesture.whole(map), to, 0.6)
                                                .map(line -> Curve.nearest(line, to))
                                                .orElse(to)
                                        : to));
        return first instanceof InWall
                        && vertices.get(0)
                                        .spot()
                                        .distanceTo(vertices.get(vertices.size() - 1)
                                                .spot())
                                < 0.45
                ? map
                : Seating.reshaped(module, map, first, vertices);
    }

    /** Makes its point a curve if it is a corner, and a corner if it is a curve. */
    public GameMap bent(GameModule module, GameMap map, MapObject thing) {
        return Seating.reshaped(
                module,
                map,
                thing,
                Lists.<Vertex>changed(
                        ((Outlined) thing).curve().vertices(),
                        points -> points.set(
                                index,
                                new Vertex(at.x(), at.y(), !points.get(index).smooth()))));
    }

    public GameMap removed(GameModule module, GameMap map, MapObject thing) {
        Outlined shape = (Outlined) thing;
        if (shape.points().size() <= (shape.closed() ? 3 : 2)) {
            throw new BadInput("It needs every point that it has left. To be rid of it, delete it.");
        }
        return Seating.reshaped(
                module, map, thing, Lists.<Vertex>changed(shape.curve().vertices(), points -> points.remove(index)));
    }
}
