package delvekit.model.module;

import delvekit.model.content.map.ArtLayer;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Tile;
import delvekit.model.content.scenery.Tileset;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;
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

    /** @param wall none where a door has taken its place */
    record Side(@Nullable Wall wall, @Nullable Door door) {}

    record Cell(Terrain terrain, boolean filled, int elevation, Side north, Side west) {}

    private static final Side CLEAR = new Side(null, null);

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

    private Cell read(Square square) {
        Ref<Terrain> terrain = map.terrainAt(square);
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
                module.find(Kind.TERRAIN, terrain).orElse(terrain.isSet() ? BARE : NOTHING),
                filled,
                map.elevationAt(square),
                side(new Edge(square, Edge.Border.NORTH)),
                side(new Edge(square, Edge.Border.WEST)));
    }

    private Side side(Edge edge) {
        Ref<Wall> wall = map.wallOn(edge);
        Door door = placement.door(edge);
        return door != null
                ? new Side(null, door)
                : wall == null
                        ? CLEAR
                        : new Side(module.find(Kind.WALL, wall).orElseGet(() -> Schema.defaults(Wall.class)), null);
    }
}
