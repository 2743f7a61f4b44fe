package delvekit.model.module;

import static java.util.Objects.requireNonNullElse;

import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Tile;
import delvekit.model.content.scenery.Tileset;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.floorplan.Barrier;
import delvekit.model.floorplan.Floor;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A map's squares with everything about them looked up, as they are first asked for. It is shared by all who stand on that map. */
final class SquareTable {
    private static final Terrain BARE = new Terrain(
            "Missing terrain",
            Terrain.Texture.EARTH,
            new Rgb(0x5a5560),
            new Rgb(0x6d6675),
            new Rgb(0x38343d),
            1,
            0,
            true,
            false,
            Terrain.Footing.OPEN,
            10,
            Terrain.Setting.ORDINARY,
            0,
            List.of());
    static final Terrain NOTHING = BARE.withName("").withLayer(-1);

    /** @param wall none where a door or opening has taken its place */
    record Side(
            @Nullable Wall wall,
            @Nullable Door door,
            @Nullable Opening opening) {}

    record Cell(Terrain terrain, boolean filled, int elevation, Side north, Side west) {}

    private static final Side CLEAR = new Side(null, null, null);

    private record Obstacles(Set<Tile> tiles) {
        static Obstacles of(GameModule module) {
            return new Obstacles(module.all(Kind.TILESET).entrySet().stream()
                    .flatMap(set -> set.getValue().specials().stream()
                            .filter(Tileset.Special::blocks)
                            .map(special -> Tile.of(set.getKey(), special.number())))
                    .collect(Collectors.toSet()));
        }
    }

    final ObjectIndex placement;
    final Floorplan floorplan;
    private final GameModule module;
    private final GameMap map;
    private final List<ArtLayer.Tiles> tileLayers;
    private final Set<Tile> obstacles;
    /** With a margin of one square. Two threads may fill one place at once, and they agree. */
    private final @Nullable Cell[] @Nullable [] rows;

    private final int width;
    private final int height;

    private SquareTable(GameModule module, GameMap map) {
        this.module = module;
        this.map = map;
        placement = ObjectIndex.of(module, map);
        floorplan = placement.floorplan(map.bounds());
        tileLayers = map.tileLayers();
        obstacles = tileLayers.isEmpty()
                ? Set.of()
                : module.derive(Obstacles.class, Obstacles.class, () -> Obstacles.of(module))
                        .tiles();
        width = map.width();
        height = map.height();
        rows = new Cell[height + 2][];
    }

    static SquareTable of(GameModule module, GameMap map) {
        return module.derive(
                new IdentityKey(map, SquareTable.class), SquareTable.class, () -> new SquareTable(module, map));
    }

    Cell at(int x, int y) {
        if (x < -1 || y < -1 || x > width || y > height) {
            return read(new Square(x, y));
        }
        @Nullable Cell[] row = rows[y + 1];
        if (row == null) {
            row = new Cell[width + 2];
            rows[y + 1] = row;
        }
        Cell cell = row[x + 1];
        if (cell == null) {
            cell = read(new Square(x, y));
            row[x + 1] = cell;
        }
        return cell;
    }

    Ref<Terrain> terrainAt(Square square) {
        Floor floor = floorplan.floor(square);
        return floor == null
                ? map.terrainAt(square)
                : requireNonNullElse(map.inlay().get(square.x(), square.y()), floor.terrain());
    }

    Terrain terrain(Ref<Terrain> ref) {
        return module.find(Kind.TERRAIN, ref).orElse(ref.isSet() ? BARE : NOTHING);
    }

    private Cell read(Square square) {
        boolean filled = !map.bounds().contains(square)
                || placement.isFilled(square)
                || (!obstacles.isEmpty()
                        && tileLayers.stream().anyMatch(layer -> {
                            Tile tile = layer.tiles()
                                    .get(
                                            square.x() - (int) Math.round(layer.x()),
                                            square.y() - (int) Math.round(layer.y()));
                            return tile != null && obstacles.contains(Tile.of(tile.set(), tile.number()));
                        }));
        return new Cell(
                terrain(terrainAt(square)),
                filled,
                map.elevationAt(square),
                side(new Edge(square, Edge.Border.NORTH)),
                side(new Edge(square, Edge.Border.WEST)));
    }

    private Side side(Edge edge) {
        Ref<Wall> wall = map.wallOn(edge);
        Barrier traced = floorplan.barrier(edge);
        InWall opening = traced instanceof Barrier.Pierced pierced && placement.opening(edge) == null
                ? pierced.thing()
                : placement.opening(edge);
        if (opening != null) {
            return new Side(null, opening instanceof Door door ? door : null, new WallKinds(module).design(opening));
        }
        Wall built = wall == null ? null : new WallKinds(module).wall(wall);
        return traced instanceof Barrier.Walled walled && (built == null || built.low())
                ? new Side(walled.wall(), null, null)
                : built == null ? CLEAR : new Side(built, null, null);
    }
}
