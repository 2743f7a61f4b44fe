package delvekit.editor.map;

import delvekit.model.content.Device;
import delvekit.model.content.GameMap;
import delvekit.model.content.OnEdge;
import delvekit.model.content.Stratum;
import delvekit.model.content.Thing;
import delvekit.model.content.Tile;
import delvekit.model.content.Wall;
import delvekit.model.core.BadInput;
import delvekit.model.core.Ids;
import delvekit.model.core.Layer;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.module.Placement;
import delvekit.model.module.Staging;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Cuts pieces out of maps and puts them back. A piece is itself a small map, with its corner at 0,0. */
final class Cutouts {
    private static final int FURTHEST_DRIFT = 4 * Limits.MAP_SIDE;

    private Cutouts() {}

    static boolean holds(Area area, Thing thing) {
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
            Function<Square, Optional<T>> from, List<Square> squares, Motion motion, Layer<T> onto) {
        Layer.Draft<T> draft = onto.draft();
        squares.forEach(square -> from.apply(square)
                .ifPresent(value ->
                        draft.set(motion.of(square).x(), motion.of(square).y(), value)));
        return draft.build();
    }

    private static <T> Function<Square, Optional<T>> cells(Layer<T> layer) {
        return square -> Optional.ofNullable(layer.get(square.x(), square.y()));
    }

    /** Lays a part of one map over another. What is empty in it leaves what was there, and what falls outside is dropped. */
    private static GameMap copy(GameModule module, GameMap from, Area part, Motion motion, GameMap onto) {
        Area bounds = onto.bounds();
        List<Square> squares = part.squares().stream()
                .filter(square -> bounds.contains(motion.of(square)))
                .toList();
        GameMap map = onto.withTerrain(carry(cells(from.terrain()), squares, motion, onto.terrain()))
                .withElevation(carry(cells(from.elevation()), squares, motion, onto.elevation()));
        Map<Ref<Wall>, List<Edge>> walls = new HashMap<>();
        edges(part).stream()
                .filter(edge -> Gesture.onMap(motion.of(edge), onto))
                .forEach(edge -> Optional.ofNullable(from.wallOn(edge))
                        .ifPresent(wall -> walls.computeIfAbsent(wall, unused -> new ArrayList<>())
                                .add(motion.of(edge))));
        for (Map.Entry<Ref<Wall>, List<Edge>> run : walls.entrySet()) {
            map = map.withWalls(run.getValue(), run.getKey());
        }
        List<Thing> things = from.things().stream()
                .filter(thing -> holds(part, thing))
                .map(thing -> motion.of(module, thing))
                .filter(thing -> holds(bounds, thing))
                .toList();
        for (Stratum layer : from.layers()) {
            if (layer instanceof Stratum.Tiles tiles) {
                Stratum.Tiles into = Stream.concat(
                                onto.tileLayers().stream()
                                        .filter(each -> each.id().equals(tiles.id())),
                                onto.tileLayers().stream()
                                        .filter(each -> each.name().equals(tiles.name())
                                                && from.layer(each.id()).isEmpty()))
                        .findFirst()
                        .orElse(tiles.withTiles(Layer.blank()));
                Layer<Tile> laid = carry(
                        cells(tiles.tiles()).andThen(tile -> tile.map(motion::of)), squares, motion, into.tiles());
                map = laid.equals(into.tiles()) ? map : map.with(into.withTiles(laid));
            } else if (map.layer(layer.id()).isEmpty()
                    && things.stream()
                            .anyMatch(thing -> thing instanceof Thing.Marker marker
                                    && marker.decal()
                                            .filter(decal -> decal.layer().equals(layer.id()))
                                            .isPresent())) {
                map = map.with(layer);
            }
        }
        return map.plus(things);
    }

    /** With the base ground painted in, so that it looks the same wherever it is put, unless art lies over that. */
    static GameMap cut(GameModule module, GameMap map, Area area) {
        GameMap blank = GameMap.blank("", area.width(), area.height(), Ref.none());
        return copy(
                module,
                map,
                area,
                new Motion(Motion.Way.SHIFT, -area.corner().x(), -area.corner().y()),
                map.base().isSet() && map.layers().isEmpty()
                        ? blank.withTerrain(blank.bounds().squares(), map.base())
                        : blank);
    }

    static GameMap cleared(GameMap map, Area area) {
        Layer.Draft<Integer> heights = map.elevation().draft();
        area.squares().forEach(square -> heights.set(square.x(), square.y(), null));
        GameMap left = Staging.only(map, thing -> !holds(area, thing))
                .withTerrain(area.squares(), null)
                .withElevation(heights.build())
                .withWalls(edges(area), null);
        for (Stratum.Tiles layer : map.tileLayers()) {
            Layer.Draft<Tile> tiles = layer.tiles().draft();
            area.squares().forEach(square -> tiles.set(square.x(), square.y(), null));
            left = left.with(layer.withTiles(tiles.build()));
        }
        return left;
    }

    static GameMap pasted(GameModule module, GameMap map, GameMap piece, Square corner) {
        // New ground covers the props and walls that stood on the old.
        Set<Square> covered = piece.bounds().squares().stream()
                .filter(square -> piece.terrainAt(square).isSet())
                .map(corner::plus)
                .collect(Collectors.toSet());
        Set<Thing> buried = Placement.of(module, map).near(new Area(corner, piece.width(), piece.height())).stream()
                .filter(thing -> thing instanceof Thing.Scenery
                        ? MapGround.areaOf(module, thing).squares().stream().anyMatch(covered::contains)
                        : thing instanceof Thing.Door door
                                && covered.contains(door.at())
                                && covered.contains(door.edge().across()))
                .collect(Collectors.toSet());
        GameMap bared = Staging.only(map, thing -> !buried.contains(thing)).withWalls(Edge.within(covered), null);
        GameMap laid = copy(module, piece, piece.bounds(), new Motion(Motion.Way.SHIFT, corner.x(), corner.y()), bared);
        return laid.withTerrain(
                new Area(corner, piece.width(), piece.height())
                        .squares().stream()
                                .filter(square -> map.layers().isEmpty()
                                        && laid.terrainAt(square).equals(map.base()))
                                .toList(),
                null);
    }

    /** Lifts a part, changes it, and puts it down. Its things keep their ids. */
    static GameMap moved(GameModule module, GameMap map, Area area, Square corner, UnaryOperator<GameMap> change) {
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
    static GameMap renewed(GameMap piece, String salt) {
        UnaryOperator<String> renew = id -> piece.thing(id).isPresent() ? Ids.derive(salt + id) : id;
        return piece.withThings(piece.things().stream()
                .map(thing -> Thing.identified(thing, Ids.derive(salt + thing.id())))
                .map(thing -> thing instanceof Device.Lever lever
                        ? lever.withDoors(lever.doors().stream().map(renew).toList())
                        : thing instanceof Thing.Exit exit ? exit.withOtherEnd(renew.apply(exit.otherEnd())) : thing)
                .toList());
    }

    static GameMap turned(GameModule module, GameMap piece) {
        int across = piece.height();
        int down = piece.width();
        return redrawn(module, piece, new Motion(Motion.Way.TURN, across, 0), across, down);
    }

    static GameMap flipped(GameModule module, GameMap piece) {
        return redrawn(module, piece, new Motion(Motion.Way.FLIP, piece.width(), 0), piece.width(), piece.height());
    }

    /** Each side moves out by so many squares, or in by a negative number. */
    static GameMap resized(GameModule module, GameMap map, int left, int top, int right, int bottom) {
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
        return redrawn(module, map, new Motion(Motion.Way.SHIFT, left, top), width, height)
                .withOrigin(origin);
    }

    private static GameMap redrawn(GameModule module, GameMap map, Motion motion, int width, int height) {
        List<Stratum> layers = map.layers().stream()
                .map(layer -> layer instanceof Stratum.Tiles tiles
                        ? tiles.withTiles(Layer.blank())
                        : layer instanceof Stratum.Backdrop picture
                                ? picture.withX(within(picture.x() + motion.dx()))
                                        .withY(within(picture.y() + motion.dy()))
                                : layer)
                .toList();
        Area bounds = new Area(new Square(0, 0), width, height);
        GameMap blank = new GameMap(
                map.name(),
                width,
                height,
                map.ambient(),
                map.base(),
                map.unseenTerrain(),
                map.unseenWalls(),
                map.atmosphere(),
                map.overland(),
                map.triggers(),
                bounds.nearestTo(motion.of(map.start())),
                map.origin(),
                Layer.blank(),
                Layer.blank(),
                Layer.blank(),
                Layer.blank(),
                layers,
                List.of());
        // What lay past the old edge comes into view too.
        return copy(
                module,
                map,
                new Area(
                        new Square(0, 0),
                        Math.max(map.width(), width - motion.dx()),
                        Math.max(map.height(), height - motion.dy())),
                motion,
                blank);
    }

    private static double within(double squares) {
        return Math.max(-Stratum.FAR, Math.min(Stratum.FAR, squares));
    }
}
