package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Room;
import delvekit.model.content.map.ThingGroup;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Vertex;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.StagedMap;
import delvekit.model.schema.Schema;
import delvekit.runtime.draw.Box;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Moves, lines up, orders and groups some of a map's things. */
public final class Arranging {
    private static final Prop MISSING = Schema.defaults(Prop.class);

    public enum Side {
        LEFT,
        CENTRE,
        RIGHT,
        TOP,
        MIDDLE,
        BOTTOM
    }

    private Arranging() {}

    static Prop propOf(GameModule module, PlacedProp placed) {
        return module.find(Kind.PROP, placed.prop()).orElse(MISSING);
    }

    /** The line that shows where a thing is. It ends where it began, unless the thing is itself a line. */
    public static List<Spot> outline(GameModule module, MapObject thing) {
        if (thing instanceof Outlined shape) {
            return shape.curve().spots();
        }
        if (thing instanceof OnEdge on) {
            return on.edge().ends();
        }
        Area area = MapGround.areaOf(module, thing);
        Spot corner = new Spot(area.corner().x(), area.corner().y());
        return thing instanceof PlacedProp placed
                ? new Curve(
                                placed.corners(propOf(module, placed)).stream()
                                        .map(Vertex::corner)
                                        .toList(),
                                true)
                        .spots()
                : Curve.box(corner, corner.plus(new Spot(area.width(), area.height())))
                        .spots();
    }

    /** In squares. */
    public static Box bounds(GameModule module, List<MapObject> things) {
        return things.stream()
                .flatMap(thing -> outline(module, thing).stream())
                .map(spot -> new Box(spot.x(), spot.y(), 0, 0))
                .reduce(Box::joined)
                .orElse(new Box(0, 0, 0, 0));
    }

    public static Spot centre(GameModule module, List<MapObject> things) {
        Box box = bounds(module, things);
        return new Spot(box.centreX(), box.centreY());
    }

    static Spot centre(GameModule module, MapObject thing) {
        return centre(module, List.of(thing));
    }

    /** With the doors and windows that are in them. */
    public static List<MapObject> withOpenings(GameModule module, GameMap map, List<MapObject> things) {
        return Stream.concat(
                        things.stream(), things.stream().flatMap(thing -> Seating.heldBy(module, map, thing).stream()))
                .distinct()
                .toList();
    }

    /** Nothing moves if that would take a thing off the map. */
    public static GameMap moved(GameModule module, GameMap map, List<MapObject> things, Motion motion) {
        List<MapObject> moved = new ArrayList<>(withOpenings(module, map, things).stream()
                .map(thing -> motion.of(module, thing))
                .toList());
        // A door keeps its width as its room grows.
        things.stream()
                .filter(thing -> motion.scale() != 1 && (thing instanceof Room || thing instanceof WallLine))
                .forEach(thing -> moved.addAll(Seating.refitted(
                        Seating.heldBy(module, map, thing), motion.of(module, thing), motion.spots())));
        return things.stream()
                        .anyMatch(thing -> MapPieces.reaches(module, map.bounds(), thing)
                                && !MapPieces.reaches(module, map.bounds(), motion.of(module, thing)))
                ? map
                : map.replacing(moved);
    }

    /** A lone prop that comes square to the grid again goes back onto whole squares, and a room onto the grid's lines. */
    public static GameMap turned(GameModule module, GameMap map, List<MapObject> things, double degrees) {
        Spot pivot = centre(module, things);
        Motion turn = Motion.turn(pivot, degrees);
        Box after = bounds(
                module,
                things.stream()
                        .map(thing -> thing instanceof PlacedProp || thing instanceof Outlined
                                ? turn.of(module, thing)
                                : thing)
                        .toList());
        boolean halfOff = Math.abs(Math.abs(Math.IEEEremainder(after.x(), 1)) - 0.5) < 0.01
                && Math.abs(Math.abs(Math.IEEEremainder(after.y(), 1)) - 0.5) < 0.01
                && Math.abs(Math.IEEEremainder(after.width() - after.height(), 2)) > 0.99;
        Spot nudge =
                !halfOff ? new Spot(0, 0) : after.width() > after.height() ? new Spot(-0.5, -0.5) : new Spot(0.5, 0.5);
        return moved(
                module, map, things, new Motion(spot -> turn.spots().apply(spot).plus(nudge), degrees, false, 1));
    }

    /** A prop whose angle was typed turns about its centre, as it does by its handle. */
    public static MapObject inPlace(GameModule module, MapObject before, MapObject after) {
        if (!(before instanceof PlacedProp old && after instanceof PlacedProp now) || old.angle() == now.angle()) {
            return after;
        }
        Prop prop = propOf(module, now);
        PlacedProp turned = now.laid(prop, old.centre(prop), now.angle()).withAngle(now.angle());
        return now.angle() % 90 == 0 && Math.abs(turned.x()) == 0.5 && Math.abs(turned.y()) == 0.5
                ? turned.withX(0).withY(0)
                : turned;
    }

    public static GameMap snapped(GameModule module, GameMap map, List<MapObject> things) {
        GameMap changed = map;
        for (MapObject thing : things) {
            changed = thing instanceof PlacedProp placed
                    ? changed.with(placed.withX(0).withY(0).withAngle(Math.rint(placed.angle() / 90) % 4 * 90))
                    : thing instanceof Outlined shape && !(thing instanceof InWall)
                            ? Seating.reshaped(
                                    module,
                                    changed,
                                    thing,
                                    shape.curve()
                                            .mapped(spot -> new Spot(Math.rint(spot.x()), Math.rint(spot.y())))
                                            .vertices())
                            : changed;
        }
        return changed;
    }

    /** A group moves as one. */
    public static GameMap aligned(GameModule module, GameMap map, List<MapObject> things, Side side) {
        ToDoubleFunction<Box> place = box -> switch (side) {
            case LEFT -> box.x();
            case CENTRE -> box.centreX();
            case RIGHT -> box.right();
            case TOP -> box.y();
            case MIDDLE -> box.centreY();
            case BOTTOM -> box.bottom();
        };
        double line = place.applyAsDouble(bounds(module, things));
        List<MapObject> carried = things.stream()
                .flatMap(thing -> Seating.heldBy(module, map, thing).stream())
                .toList();
        GameMap changed = map;
        for (List<MapObject> unit : Lists.without(things, carried::contains).stream()
                .collect(Collectors.groupingBy(
                        thing -> groupOf(map, thing.id()), LinkedHashMap::new, Collectors.toList()))
                .values()) {
            double by = line - place.applyAsDouble(bounds(module, unit));
            changed = moved(
                    module,
                    changed,
                    unit,
                    Motion.shift(side.compareTo(Side.TOP) < 0 ? new Spot(by, 0) : new Spot(0, by)));
        }
        return changed;
    }

    private static int order(MapObject thing) {
        return thing instanceof Room room ? room.order() : thing instanceof MapPath path ? path.order() : 0;
    }

    /** Among rooms and paths. */
    static int topOrder(GameMap map) {
        return map.things().stream().mapToInt(Arranging::order).max().orElse(0);
    }

    /** Props are ordered among props, and rooms and paths among themselves. Those that move keep their own order. */
    public static GameMap stacked(GameMap map, List<MapObject> things, boolean onTop) {
        ToIntFunction<MapObject> order = thing -> thing instanceof PlacedProp placed ? placed.order() : order(thing);
        Function<Boolean, Integer> shift = props -> {
            IntSummaryStatistics own = things.stream()
                    .filter(thing -> thing instanceof PlacedProp == props)
                    .mapToInt(order)
                    .summaryStatistics();
            IntSummaryStatistics rest = map.things().stream()
                    .filter(thing -> thing instanceof PlacedProp == props && !things.contains(thing))
                    .mapToInt(order)
                    .summaryStatistics();
            return rest.getCount() == 0 || own.getCount() == 0
                    ? 0
                    : onTop ? rest.getMax() + 1 - own.getMin() : rest.getMin() - 1 - own.getMax();
        };
        int props = shift.apply(true);
        int shapes = shift.apply(false);
        return map.replacing(things.stream()
                .map(thing -> thing instanceof PlacedProp placed
                        ? placed.withOrder(placed.order() + props)
                        : thing instanceof Room room
                                ? room.withOrder(room.order() + shapes)
                                : thing instanceof MapPath path ? path.withOrder(path.order() + shapes) : thing)
                .toList());
    }

    /** The ids of all that is selected along with a thing. */
    public static List<String> groupOf(GameMap map, String id) {
        return map.groups().stream()
                .map(ThingGroup::things)
                .filter(ids -> ids.contains(id))
                .findFirst()
                .orElse(List.of(id));
    }

    public static GameMap ungrouped(GameMap map, Collection<String> ids) {
        return map.withGroups(map.groups().stream()
                .map(group -> new ThingGroup(group.id(), Lists.without(group.things(), ids::contains)))
                .filter(group -> group.things().size() > 1)
                .toList());
    }

    public static GameMap grouped(GameMap map, List<String> ids) {
        GameMap apart = ungrouped(map, ids);
        return ids.size() < 2 ? map : apart.withGroups(Lists.plus(apart.groups(), new ThingGroup(Ids.mint(), ids)));
    }

    public static GameMap locked(GameMap map, Collection<String> ids, boolean locked) {
        List<String> others = Lists.without(map.locked(), ids::contains);
        return map.withLocked(
                locked ? Stream.concat(others.stream(), ids.stream()).sorted().toList() : others);
    }

    public static GameMap without(GameModule module, GameMap map, List<MapObject> things) {
        Set<String> ids = things.stream().map(MapObject::id).collect(Collectors.toSet());
        GameMap left = StagedMap.only(map, thing -> !ids.contains(thing.id()));
        // A door stays if another wall still holds it.
        Set<String> gone = withOpenings(module, map, things).stream()
                .filter(thing -> ids.contains(thing.id())
                        || (thing instanceof InWall opening
                                && left.wallOn(opening.edge()) == null
                                && Seating.wallNear(module, left, opening.middle(), 0.3)
                                        .isEmpty()))
                .map(MapObject::id)
                .collect(Collectors.toSet());
        return ungrouped(StagedMap.only(left, thing -> !gone.contains(thing.id())), gone);
    }
}
