package delvekit.model.module;

import delvekit.model.content.creature.Race;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Ref;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Ground;
import delvekit.model.grid.Square;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A map as movement and sight meet it, with its terrains, walls and props looked up.  */
public final class MapGround implements Ground {
    /** Where a map has no ground of its own, and its art is all that there is. */
    public static final Terrain NOTHING = SquareTable.NOTHING;

    private final SquareTable table;
    private final Predicate<Door> isOpen;
    private final boolean throughGlass;

    public MapGround(GameModule module, GameMap map, Predicate<Door> isOpen) {
        this(SquareTable.of(module, map), isOpen, false);
    }

    private MapGround(SquareTable table, Predicate<Door> isOpen, boolean throughGlass) {
        this.table = table;
        this.isOpen = isOpen;
        this.throughGlass = throughGlass;
    }

    /** For what only has to be seen or lit. Elsewhere a line of sight is also one of effect, which glass stops. */
    public MapGround toTheEye() {
        return new MapGround(table, isOpen, true);
    }

    /** The map's rooms, free walls and paths. */
    public static Floorplan floorplanOf(GameModule module, GameMap map) {
        return ObjectIndex.of(module, map).floorplan(map.bounds());
    }

    /** The squares on both sides of a door, opening or ladder. */
    public static List<Square> sidesOf(GameModule module, GameMap map, OnEdge thing) {
        return (thing instanceof InWall opening ? floorplanOf(module, map).edgesOf(opening) : List.of(thing.edge()))
                .stream()
                        .flatMap(edge -> Stream.of(edge.square(), edge.across()))
                        .distinct()
                        .toList();
    }

    /** The squares that a placed thing covers. */
    public static Area areaOf(GameModule module, MapObject thing) {
        if (thing instanceof Outlined shape && !shape.points().isEmpty()) {
            return Area.holding(shape.curve().spots())
                    .grown(thing instanceof MapPath path ? (int) Math.ceil(path.width() / 2) : 0);
        }
        Optional<Area> area = thing instanceof PlacedProp scenery
                ? module.find(Kind.PROP, scenery.prop()).map(scenery::area)
                : thing instanceof PlacedCreature placed
                        ? module.find(Kind.CREATURE, placed.creature())
                                .map(creature -> module.find(Kind.RACE, creature.race())
                                        .map(Race::body)
                                        .orElse(creature.body()))
                                .map(body -> Area.of(thing.at(), body.size().squares()))
                        : Optional.empty();
        return area.orElse(thing instanceof Spanning spanning ? spanning.area() : Area.of(thing.at(), 1));
    }

    /** A terrain that is missing is shown, and walked, as bare ground. */
    public Terrain terrain(Square square) {
        return table.at(square.x(), square.y()).terrain();
    }

    /** With rooms and paths laid over what is painted. */
    public Ref<Terrain> terrainRef(Square square) {
        return table.terrainAt(square);
    }

    public Terrain terrain(Ref<Terrain> ref) {
        return table.terrain(ref);
    }

    public Floorplan floorplan() {
        return table.floorplan;
    }

    public ObjectIndex placement() {
        return table.placement;
    }

    private SquareTable.Side side(Edge edge) {
        SquareTable.Cell cell = table.at(edge.square().x(), edge.square().y());
        return edge.border() == Edge.Border.NORTH ? cell.north() : cell.west();
    }

    /** The wall on an edge, unless a door or opening has taken its place. */
    public @Nullable Wall wall(Edge edge) {
        return side(edge).wall();
    }

    public Optional<Door> door(Edge edge) {
        return Optional.ofNullable(side(edge).door());
    }

    /** What a door or opening puts in the way just now. */
    private Opening shut(SquareTable.Side side) {
        Door door = side.door();
        Opening opening = side.opening();
        return opening == null || (door != null && isOpen.test(door)) ? Opening.GAP : opening;
    }

    public Opening opening(Edge edge) {
        return shut(side(edge));
    }

    /** A door or an opening, whatever its state. */
    public boolean hasOpening(Edge edge) {
        return side(edge).opening() != null;
    }

    public boolean blocksMissiles(Edge edge) {
        Wall wall = wall(edge);
        return wall == null ? opening(edge).stopsMissiles() : !wall.low();
    }

    /** For one that flies, climbs or burrows. */
    public boolean blocksAllMovement(Edge edge) {
        Wall wall = wall(edge);
        return wall == null ? opening(edge).stopsMovement() : !wall.low();
    }

    /** Whether it gives cover to whoever is behind it. */
    public boolean shelters(Edge edge) {
        return wall(edge) != null || opening(edge).cover() != Opening.Shelter.NONE;
    }

    /** Whether a square is off the map or taken up by furniture or a tile that blocks. */
    public boolean isFilled(Square square) {
        return table.at(square.x(), square.y()).filled();
    }

    /** Whether rock, furniture or a wall cuts into the part of a place that is on the map. */
    public boolean isNarrow(Area place, Area map) {
        for (int y = place.corner().y(); y < place.corner().y() + place.height(); y++) {
            for (int x = place.corner().x(); x < place.corner().x() + place.width(); x++) {
                Square square = new Square(x, y);
                if (map.contains(square)
                        && (isFilled(square)
                                || blocksSight(square)
                                || (x > place.corner().x() && blocksSight(new Edge(square, Edge.Border.WEST)))
                                || (y > place.corner().y() && blocksSight(new Edge(square, Edge.Border.NORTH))))) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public boolean hasLadder(Edge edge) {
        return table.placement.hasLadder(edge);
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
        SquareTable.Side side = side(edge);
        return side.wall() != null || shut(side).stopsMovement();
    }

    @Override
    public boolean blocksSight(Edge edge) {
        SquareTable.Side side = side(edge);
        Wall wall = side.wall();
        if (wall != null) {
            return !wall.low();
        }
        Opening shut = shut(side);
        return shut.stopsSight() || (shut.stopsMissiles() && !throughGlass);
    }

    @Override
    public int elevation(Square square) {
        return table.at(square.x(), square.y()).elevation();
    }
}
