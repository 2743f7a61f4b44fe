package delvekit.editor.map.tool;

import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.ThingGroup;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Tile;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Layer;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.model.module.StagedMap;
import delvekit.runtime.draw.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts pieces out of maps and puts them back. A piece is itself a small map, with its corner at 0,0. */
public final class MapPieces {
    private static final int FURTHEST_DRIFT = 4 * Limits.MAP_SIDE;

    private MapPieces() {}

    /** Whether any of a thing is in an area. */
    public static boolean reaches(GameModule module, Area area, MapObject thing) {
        return holds(area, thing)
                || ((thing instanceof Outlined || thing instanceof PlacedProp)
                        && MapGround.areaOf(module, thing).overlaps(area));
    }

    /** A room, wall or path goes with an area only if all of it is there. */
    private static boolean holds(Area area, MapObject thing) {
        if (thing instanceof Outlined shape && !(thing instanceof InWall)) {
            return shape.curve().vertices().stream()
                    .allMatch(point -> new Box(area.corner().x(), area.corner().y(), area.width(), area.height())
                            .inset(-0.01)
                            .contains(point.x(), point.y()));
        }
        return area.contains(thing.at())
                || (thing instanceof OnEdge on && area.contains(on.edge().across()));
    }

    /** Those within an area and around it. */
    private static List<Edge> edges(Area area) {
        return new Area(area.corner(), area.width() + 1, area.height() + 1)
                .squares().stream()
                        .flatMap(square -> Arrays.stream(Edge.Border.values()).map(border -> new Edge(square, border)))
                        .filter(edge -> area.contains(edge.square()) || area.contains(edge.across()))
                        .toList();
    }

    private static <T> Layer<T> carry(
            Function<Square, Optional<T>> from, List<Square> squares, MapTransform transform, Layer<T> onto) {
        Layer.Draft<T> draft = onto.draft();
        squares.forEach(square -> from.apply(square)
                .ifPresent(value ->
                        draft.set(transform.of(square).x(), transform.of(square).y(), value)));
        return draft.build();
    }

    private static <T> Function<Square, Optional<T>> cells(Layer<T> layer) {
        return square -> Optional.ofNullable(layer.get(square.x(), square.y()));
    }

    /** Lays a part of one map over another. What is empty in it leaves what was there, and what falls outside is dropped. */
    private static GameMap copy(
            GameModule module,
            GameMap from,
            Area part,
            Predicate<MapObject> taken,
            MapTransform transform,
            GameMap onto) {
        Area bounds = onto.bounds();
        List<Square> squares = part.squares().stream()
                .filter(square -> bounds.contains(transform.of(square)))
                .toList();
        GameMap map = onto.withTerrain(carry(cells(from.terrain()), squares, transform, onto.terrain()))
                .withInlay(carry(cells(from.inlay()), squares, transform, onto.inlay()))
                .withElevation(carry(cells(from.elevation()), squares, transform, onto.elevation()));
        Map<Ref<Wall>, List<Edge>> walls = new HashMap<>();
        edges(part).stream()
                .filter(edge -> Gesture.onMap(transform.of(edge), onto))
                .forEach(edge -> Optional.ofNullable(from.wallOn(edge))
                        .ifPresent(wall -> walls.computeIfAbsent(wall, unused -> new ArrayList<>())
                                .add(transform.of(edge))));
        for (Map.Entry<Ref<Wall>, List<Edge>> run : walls.entrySet()) {
            map = map.withWalls(run.getValue(), run.getKey());
        }
        List<MapObject> things = from.things().stream()
                .filter(taken)
                .map(thing -> transform.of(module, thing))
                .filter(thing -> reaches(module, bounds, thing))
                .toList();
        for (ArtLayer layer : from.layers()) {
            if (layer instanceof ArtLayer.Tiles tiles) {
                ArtLayer.Tiles into = Stream.concat(
                                onto.tileLayers().stream()
                                        .filter(each -> each.id().equals(tiles.id())),
                                onto.tileLayers().stream()
                                        .filter(each -> each.name().equals(tiles.name())
                                                && from.layer(each.id()).isEmpty()))
                        .findFirst()
                        .orElse(tiles.withTiles(Layer.blank()));
                Layer<Tile> laid = carry(
                        cells(tiles.tiles()).andThen(tile -> tile.map(transform::of)),
                        squares,
                        transform,
                        into.tiles());
                map = laid.equals(into.tiles()) ? map : map.with(into.withTiles(laid));
            } else if (map.layer(layer.id()).isEmpty()
                    && things.stream()
                            .anyMatch(thing -> thing instanceof MapMarker marker
                                    && marker.decal()
                                            .filter(decal -> decal.layer().equals(layer.id()))
                                            .isPresent())) {
                map = map.with(layer);
            }
        }
        Set<String> ids = things.stream().map(MapObject::id).collect(Collectors.toSet());
        return map.plus(things)
                .withGroups(Lists.both(
                        map.groups(),
                        from.groups().stream()
                                .map(group -> new ThingGroup(
                                        group.id(), Lists.without(group.things(), id -> !ids.contains(id))))
                                .filter(group -> group.things().size() > 1)
                                .toList()));
    }

    /** With the base ground painted in, so that it looks the same wherever it is put, unless art lies over that. */
    public static GameMap cut(GameModule module, GameMap map, Area area) {
        GameMap blank = GameMap.blank("", area.width(), area.height(), Ref.none());
        GameMap piece = copy(
                module,
                map,
                area,
                thing -> holds(area, thing),
                new MapTransform(
                        MapTransform.Way.SHIFT,
                        -area.corner().x(),
                        -area.corner().y()),
                map.base().isSet() && map.layers().isEmpty()
                        ? blank.withTerrain(blank.bounds().squares(), map.base())
                        : blank);
        // The floor of a room that stays behind comes as paint.
        MapGround ground = new MapGround(module, map, door -> false);
        Floorplan own = MapGround.floorplanOf(module, piece);
        Layer.Draft<Ref<Terrain>> painted = piece.terrain().draft();
        piece.bounds().squares().stream()
                .filter(square ->
                        ground.floorplan().floor(square.plus(area.corner())) != null && own.floor(square) == null)
                .forEach(square -> painted.set(square.x(), square.y(), ground.terrainRef(square.plus(area.corner()))));
        return piece.withTerrain(painted.build());
    }

    /** A piece with only these things in it, whose corner was that of {@code area}. */
    public static GameMap lifted(GameModule module, GameMap map, List<MapObject> things, Area area) {
        return copy(
                module,
                GameMap.blank("", 1, 1, Ref.none())
                        .withLayers(Lists.without(map.layers(), ArtLayer.Tiles.class::isInstance))
                        .withGroups(map.groups())
                        .plus(things),
                area,
                thing -> true,
                new MapTransform(
                        MapTransform.Way.SHIFT,
                        -area.corner().x(),
                        -area.corner().y()),
                GameMap.blank(
                        "",
                        Math.min(Limits.MAP_SIDE, area.width()),
                        Math.min(Limits.MAP_SIDE, area.height()),
                        Ref.none()));
    }

    public static GameMap cleared(GameMap map, Area area) {
        Layer.Draft<Integer> heights = map.elevation().draft();
        area.squares().forEach(square -> heights.set(square.x(), square.y(), null));
        GameMap left = Arranging.ungrouped(
                        StagedMap.only(map, thing -> !holds(area, thing)),
                        map.groups().isEmpty()
                                ? Set.of()
                                : map.things().stream()
                                        .filter(thing -> holds(area, thing))
                                        .map(MapObject::id)
                                        .collect(Collectors.toSet()))
                .withTerrain(area.squares(), null)
                .withInlay(area.squares(), null)
                .withElevation(heights.build())
                .withWalls(edges(area), null);
        for (ArtLayer.Tiles layer : map.tileLayers()) {
            Layer.Draft<Tile> tiles = layer.tiles().draft();
            area.squares().forEach(square -> tiles.set(square.x(), square.y(), null));
            left = left.with(layer.withTiles(tiles.build()));
        }
        return left;
    }

    public static GameMap pasted(GameModule module, GameMap map, GameMap piece, Square corner) {
        // New ground covers the props and walls that stood on the old.
        Set<Square> covered = piece.bounds().squares().stream()
                .filter(square -> piece.terrainAt(square).isSet())
                .map(corner::plus)
                .collect(Collectors.toSet());
        Set<MapObject> buried =
                ObjectIndex.of(module, map).near(new Area(corner, piece.width(), piece.height())).stream()
                        .filter(thing -> thing instanceof PlacedProp
                                ? MapGround.areaOf(module, thing).squares().stream()
                                        .anyMatch(covered::contains)
                                : thing instanceof Door door
                                        && covered.contains(door.at())
                                        && covered.contains(door.edge().across()))
                        .collect(Collectors.toSet());
        GameMap bared = StagedMap.only(map, thing -> !buried.contains(thing)).withWalls(Edge.within(covered), null);
        GameMap laid = copy(
                module,
                piece,
                piece.bounds(),
                thing -> true,
                new MapTransform(MapTransform.Way.SHIFT, corner.x(), corner.y()),
                bared);
        // On a floor that was there already, it lies over that.
        Floorplan plan = MapGround.floorplanOf(module, map);
        Floorplan own = MapGround.floorplanOf(module, piece);
        Layer.Draft<Ref<Terrain>> inlay = laid.inlay().draft();
        covered.stream()
                .filter(square ->
                        plan.floor(square) != null && own.floor(square.plus(-corner.x(), -corner.y())) == null)
                .forEach(square -> inlay.set(square.x(), square.y(), laid.terrainAt(square)));
        return laid.withInlay(inlay.build())
                .withTerrain(
                        new Area(corner, piece.width(), piece.height())
                                .squares().stream()
                                        .filter(square -> map.layers().isEmpty()
                                                && laid.terrainAt(square).equals(map.base()))
                                        .toList(),
                        null);
    }

    /** Lifts a part, changes it, and puts it down. Its things keep their ids. */
    public static GameMap moved(
            GameModule module, GameMap map, Area area, Square corner, UnaryOperator<GameMap> change) {
        GameMap piece = cut(module, map, area);
        GameMap changed = change.apply(
                area.contains(map.start())
                        ? piece.withStart(map.start()
                                .plus(-area.corner().x(), -area.corner().y()))
                        : piece);
        GameMap laid = pasted(module, cleared(map, area), changed, corner);
        return corner.equals(area.corner()) && changed.withStart(piece.start()).equals(piece)
                ? map
                : area.contains(map.start()) ? laid.withStart(changed.start().plus(corner)) : laid;
    }

    /** With new ids for its things, so that it can stand beside the original. */
    public static GameMap renewed(GameMap piece, String salt) {
        UnaryOperator<String> renew = id -> piece.thing(id).isPresent() ? Ids.derive(salt + id) : id;
        return piece.withGroups(piece.groups().stream()
                        .map(group -> new ThingGroup(
                                Ids.derive(salt + group.id()),
                                group.things().stream().map(renew).toList()))
                        .toList())
                .withThings(piece.things().stream()
                        .map(thing -> MapObject.identified(thing, Ids.derive(salt + thing.id())))
                        .map(thing -> thing instanceof Lever lever
                                ? lever.withDoors(
                                        lever.doors().stream().map(renew).toList())
                                : thing instanceof MapExit exit
                                        ? exit.withOtherEnd(renew.apply(exit.otherEnd()))
                                        : thing)
                        .toList());
    }

    public static GameMap turned(GameModule module, GameMap piece) {
        int across = piece.height();
        int down = piece.width();
        return redrawn(module, piece, new MapTransform(MapTransform.Way.TURN, across, 0), across, down);
    }

    public static GameMap flipped(GameModule module, GameMap piece) {
        return redrawn(
                module,
                piece,
                new MapTransform(MapTransform.Way.FLIP, piece.width(), 0),
                piece.width(),
                piece.height());
    }

    /** Each side moves out by so many squares, or in by a negative number. */
    public static GameMap resized(GameModule module, GameMap map, int left, int top, int right, int bottom) {
        int width = map.width() + left + right;
        int height = map.height() + top + bottom;
        if (Math.min(width, height) < 1 || Math.max(width, height) > Limits.MAP_SIDE) {
            throw new BadInput("A map's side must be from 1 square to the limit of " + Limits.MAP_SIDE + ".");
        }
        Square origin = map.origin().plus(left, top);
        if (Math.max(Math.abs(origin.x()), Math.abs(origin.y())) > FURTHEST_DRIFT) {
            throw new BadInput("A map's ground can be moved by at most " + FURTHEST_DRIFT
                    + " squares in all, since saves must follow it.");
        }
        return redrawn(module, map, new MapTransform(MapTransform.Way.SHIFT, left, top), width, height)
                .withOrigin(origin);
    }

    private static GameMap redrawn(GameModule module, GameMap map, MapTransform transform, int width, int height) {
        List<ArtLayer> layers = map.layers().stream()
                .map(layer -> layer instanceof ArtLayer.Tiles tiles
                        ? tiles.withTiles(Layer.blank())
                        : layer instanceof ArtLayer.Backdrop picture
                                ? picture.withX(within(picture.x() + transform.dx()))
                                        .withY(within(picture.y() + transform.dy()))
                                : layer)
                .toList();
        Area bounds = new Area(new Square(0, 0), width, height);
        GameMap blank = map.withWidth(width)
                .withHeight(height)
                .withStart(bounds.nearestTo(transform.of(map.start())))
                .withTerrain(Layer.blank())
                .withInlay(Layer.blank())
                .withElevation(Layer.blank())
                .withNorthWalls(Layer.blank())
                .withWestWalls(Layer.blank())
                .withLayers(layers)
                .withThings(List.of())
                .withGroups(List.of());
        // What lay past the old edge comes into view too.
        return copy(
                module,
                map,
                new Area(
                        new Square(0, 0),
                        Math.max(map.width(), width - transform.dx()),
                        Math.max(map.height(), height - transform.dy())),
                thing -> true,
                transform,
                blank);
    }

    private static double within(double squares) {
        return Math.max(-ArtLayer.FAR, Math.min(ArtLayer.FAR, squares));
    }
}
