package delvekit.model.module;

import delvekit.model.content.GameMap;
import delvekit.model.content.Prop;
import delvekit.model.content.Race;
import delvekit.model.content.Terrain;
import delvekit.model.content.Thing;
import delvekit.model.content.Wall;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Ground;
import delvekit.model.grid.Square;
import delvekit.model.schema.Schema;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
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

    private final GameModule module;
    private final GameMap map;
    private final Area bounds;
    private final Predicate<Thing.Door> isOpen;
    private final Map<Ref<Terrain>, Terrain> terrains = new HashMap<>();
    private final Map<Ref<Wall>, Wall> walls = new HashMap<>();
    private final Map<Edge, Thing.Door> doors = new HashMap<>();
    private final Set<Square> filled = new HashSet<>();

    public MapGround(GameModule module, GameMap map, Predicate<Thing.Door> isOpen) {
        this.module = module;
        this.map = map;
        this.bounds = map.bounds();
        this.isOpen = isOpen;
        for (Thing thing : map.things()) {
            if (thing instanceof Thing.Door door) {
                doors.put(door.edge(), door);
            } else if (thing instanceof Thing.Chest
                    || (thing instanceof Thing.Scenery scenery
                            && module.find(Kind.PROP, scenery.prop())
                                    .filter(Prop::blocksMovement)
                                    .isPresent())) {
                filled.addAll(areaOf(module, thing).squares());
            }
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
        return area.orElse(Area.of(thing.at(), 1));
    }

    /** A terrain that is missing is shown, and walked, as bare ground. */
    public Terrain terrain(Square square) {
        return terrains.computeIfAbsent(
                map.terrainAt(square), ref -> module.find(Kind.TERRAIN, ref).orElse(BARE));
    }

    /** The wall on an edge, unless a door has taken its place. */
    public @Nullable Wall wall(Edge edge) {
        Ref<Wall> ref = map.wallOn(edge);
        return ref == null || doors.containsKey(edge)
                ? null
                : walls.computeIfAbsent(
                        ref, unused -> module.find(Kind.WALL, ref).orElseGet(() -> Schema.defaults(Wall.class)));
    }

    public Optional<Thing.Door> door(Edge edge) {
        return Optional.ofNullable(doors.get(edge));
    }

    private boolean shut(Edge edge) {
        Thing.Door door = doors.get(edge);
        return door != null && !isOpen.test(door);
    }

    /** Whether a square is off the map or taken up by furniture. */
    public boolean isFilled(Square square) {
        return !bounds.contains(square) || filled.contains(square);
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
            case GAP, SOLID -> 0;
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
