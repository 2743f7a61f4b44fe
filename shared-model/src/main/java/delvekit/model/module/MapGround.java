package delvekit.model.module;

import delvekit.model.content.GameMap;
import delvekit.model.content.Race;
import delvekit.model.content.Spanning;
import delvekit.model.content.Stratum;
import delvekit.model.content.Terrain;
import delvekit.model.content.Thing;
import delvekit.model.content.Tile;
import delvekit.model.content.Tileset;
import delvekit.model.content.Wall;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Ground;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A map as movement and sight meet it, with its terrains, walls and props looked up. Not for use by two threads. */
public final class MapGround implements Ground {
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

    /** Where a map has no ground of its own, and its art is all that there is. */
    public static final Terrain NOTHING = Schema.with(Schema.with(BARE, "name", ""), "layer", -1);

    private final GameModule module;
    private final GameMap map;
    private final Area bounds;
    private final Predicate<Thing.Door> isOpen;
    private final Map<Ref<Terrain>, Terrain> terrains = new HashMap<>();
    private final Map<Ref<Wall>, Wall> walls = new HashMap<>();
    private final Placement placement;
    private final List<Stratum.Tiles> tileLayers;
    private final Set<Tile> obstacles;

    public MapGround(GameModule module, GameMap map, Predicate<Thing.Door> isOpen) {
        this.module = module;
        this.map = map;
        this.bounds = map.bounds();
        this.isOpen = isOpen;
        placement = Placement.of(module, map);
        tileLayers = map.tileLayers();
        obstacles = tileLayers.isEmpty()
                ? Set.of()
                : module.derive(Obstacles.class, Obstacles.class, () -> Obstacles.of(module))
                        .tiles();
    }

    private record Obstacles(Set<Tile> tiles) {
        static Obstacles of(GameModule module) {
            return new Obstacles(module.all(Kind.TILESET).entrySet().stream()
                    .flatMap(set -> set.getValue().specials().stream()
                            .filter(Tileset.Special::blocks)
                            .map(special -> Tile.of(set.getKey(), special.number())))
                    .collect(Collectors.toSet()));
        }
    }

    /** The squares that a placed thing covers. */
    public static Area areaOf(GameModule module, Thing thing) {
        Optional<Area> area = thing instanceof Thing.Scenery scenery
                ? module.find(Kind.PROP, scenery.prop()).map(scenery::area)
                : thing instanceof Thing.Figure figure
                        ? module.find(Kind.CREATURE, figure.creature())
                                .map(creature -> module.find(Kind.RACE, creature.race())
                                        .map(Race::body)
                                        .orElse(creature.body()))
                                .map(body -> Area.of(thing.at(), body.size().squares()))
                        : Optional.empty();
        return area.orElse(thing instanceof Spanning spanning ? spanning.area() : Area.of(thing.at(), 1));
    }

    /** A terrain that is missing is shown, and walked, as bare ground. */
    public Terrain terrain(Square square) {
        return terrains.computeIfAbsent(
                map.terrainAt(square), ref -> module.find(Kind.TERRAIN, ref).orElse(ref.isSet() ? BARE : NOTHING));
    }

    /** The wall on an edge, unless a door has taken its place. */
    public @Nullable Wall wall(Edge edge) {
        Ref<Wall> ref = map.wallOn(edge);
        return ref == null || placement.door(edge) != null
                ? null
                : walls.computeIfAbsent(
                        ref, unused -> module.find(Kind.WALL, ref).orElseGet(() -> Schema.defaults(Wall.class)));
    }

    public Optional<Thing.Door> door(Edge edge) {
        return Optional.ofNullable(placement.door(edge));
    }

    private boolean shut(Edge edge) {
        Thing.Door door = placement.door(edge);
        return door != null && !isOpen.test(door);
    }

    /** Whether a square is off the map or taken up by furniture or a tile that blocks. */
    public boolean isFilled(Square square) {
        return !bounds.contains(square)
                || placement.isFilled(square)
                || (!obstacles.isEmpty()
                        && tileLayers.stream().anyMatch(layer -> {
                            Tile tile = layer.tiles()
                                    .get(
                                            square.x() - (int) Math.round(layer.x()),
                                            square.y() - (int) Math.round(layer.y()));
                            return tile != null && obstacles.contains(Tile.of(tile.set(), tile.number()));
                        }));
    }

    @Override
    public boolean hasLadder(Edge edge) {
        return placement.hasLadder(edge);
    }

    @Override
    public int cost(Square square) {
        if (isFilled(square)) {
            return 0;
        }
        return switch (terrain(square).footing()) {
            case OPEN -> 1;
            case DIFFICULT -> 2;
            case WATER -> 4;
            case GAP, OBSTACLE, SOLID -> 0;
        };
    }

    @Override
    public boolean blocksSight(Square square) {
        return terrain(square).footing() == Terrain.Footing.SOLID;
    }

    @Override
    public boolean blocksMovement(Edge edge) {
        return wall(edge) != null || shut(edge);
    }

    @Override
    public boolean blocksSight(Edge edge) {
        Wall wall = wall(edge);
        return wall == null ? shut(edge) : !wall.low();
    }

    @Override
    public int elevation(Square square) {
        return map.elevationAt(square);
    }
}
