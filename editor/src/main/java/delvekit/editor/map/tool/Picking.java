package delvekit.editor.map.tool;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Room;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Prop;
import delvekit.model.core.Lists;
import delvekit.model.floorplan.Patch;
import delvekit.model.floorplan.Polygons;
import delvekit.model.grid.Area;
import delvekit.model.grid.Curve;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.runtime.draw.Box;
import delvekit.runtime.scene.Stacking;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Finds what the pointer is on. */
public final class Picking {
    private static final double EDGE_GRIP = 0.25;

    private Picking() {}

    public static boolean isOn(Edge edge, Spot spot) {
        return Math.abs(edge.isLevel() ? spot.y() - edge.middleY() : spot.x() - edge.middleX()) < EDGE_GRIP;
    }

    private static List<MapObject> near(GameModule module, GameMap map, Spot spot) {
        return ObjectIndex.of(module, map).near(Area.of(spot.square(), 1));
    }

    /** A door or ladder if the point is on it; else whatever is uppermost, with scenery and then regions last. Never a room, wall or path. */
    public static Optional<MapObject> thingAt(GameModule module, GameMap map, Spot spot) {
        List<MapObject> near = near(module, map, spot);
        return near.stream()
                .filter(thing -> thing instanceof OnEdge && isOnLine(Arranging.outline(module, thing), spot))
                .findFirst()
                .or(() -> near.stream()
                        .filter(thing -> !(thing instanceof OnEdge
                                        || thing instanceof Outlined
                                        || thing instanceof PlacedProp
                                        || thing instanceof Spanning)
                                && MapGround.areaOf(module, thing).contains(spot.square()))
                        .findFirst())
                .or(() -> near.stream()
                        .filter(PlacedProp.class::isInstance)
                        .map(PlacedProp.class::cast)
                        .filter(placed -> isOnProp(placed, Arranging.propOf(module, placed), spot))
                        .max(Stacking.lowestFirst(module)))
                .or(() -> near.stream()
                        .filter(thing -> thing instanceof Spanning region
                                && region.area().contains(spot.square()))
                        .min(Comparator.comparingInt(
                                thing -> ((Spanning) thing).width() * ((Spanning) thing).height())));
    }

    /** What stands on a table fills only the middle of its picture, and must not hide the table. */
    private static boolean isOnProp(PlacedProp placed, Prop prop, Spot spot) {
        return (prop.stands() == Prop.Stands.ON_A_TABLE ? placed.withScale(placed.scale() * 0.6) : placed)
                .covers(prop, spot);
    }

    private static boolean isOnLine(List<Spot> line, Spot spot) {
        Spot foot = Curve.nearest(line, spot);
        return foot.distanceTo(spot) < EDGE_GRIP
                && !foot.equals(line.get(0))
                && !foot.equals(line.get(line.size() - 1));
    }

    /** A room or wall whose own line is at a point, unless another room has taken that part of it away. */
    public static Optional<MapObject> lineAt(GameModule module, GameMap map, Spot spot, double reach) {
        boolean walled =
                Seating.wallNear(module, map, spot, Math.max(reach, EDGE_GRIP)).isPresent();
        ToDoubleFunction<MapObject> distance =
                thing -> Curve.nearest(Arranging.outline(module, thing), spot).distanceTo(spot);
        return near(module, map, spot).stream()
                .filter(thing -> (thing instanceof WallLine
                                || (thing instanceof Room room
                                        && (walled || !room.wall().isSet())))
                        && distance.applyAsDouble(thing) < Math.max(reach, EDGE_GRIP))
                .min(Comparator.comparingDouble(distance));
    }

    /** The smallest room or path that a point is in. */
    static Optional<MapObject> floorAt(GameModule module, GameMap map, Spot spot) {
        return near(module, map, spot).stream()
                .filter(thing -> thing instanceof MapPath path
                        ? Curve.nearest(path.curve().spots(), spot).distanceTo(spot) <= path.width() / 2
                        : thing instanceof Room room
                                && Patch.of(Polygons.inside(room.curve().spots()))
                                        .filter(inside -> inside.holds(spot))
                                        .isPresent())
                .min(Comparator.comparingInt(
                        thing -> MapGround.areaOf(module, thing).width()
                                * MapGround.areaOf(module, thing).height()));
    }

    /** What a click selects. */
    public static Optional<MapObject> clicked(GameModule module, GameMap map, Spot spot, double reach) {
        return grabbed(module, map, spot, reach).or(() -> floorAt(module, map, spot));
    }

    /** What a drag takes hold of. A floor is left out, so that a box can be drawn on it. */
    static Optional<MapObject> grabbed(GameModule module, GameMap map, Spot spot, double reach) {
        Optional<MapObject> thing = thingAt(module, map, spot);
        return thing.filter(found -> !(found instanceof Spanning))
                .or(() -> lineAt(module, map, spot, reach))
                .or(() -> thing);
    }

    /** Shapes and regions that are wholly in a box, and other things whose middles are. */
    static List<MapObject> within(GameModule module, GameMap map, Box box) {
        return Lists.without(
                ObjectIndex.of(module, map)
                        .near(Area.holding(List.of(new Spot(box.x(), box.y()), new Spot(box.right(), box.bottom())))),
                thing -> !((thing instanceof Outlined && !(thing instanceof InWall)) || thing instanceof Spanning
                                ? Arranging.outline(module, thing)
                                : List.of(Arranging.centre(module, thing)))
                        .stream().allMatch(spot -> box.contains(spot.x(), spot.y())));
    }
}
