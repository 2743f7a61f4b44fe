package delvekit.model.floorplan;

import static java.util.Objects.requireNonNull;

import delvekit.model.content.map.InWall;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.map.Room;
import delvekit.model.content.map.WallLine;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Caches;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** Shapes that lie near one another, worked out together. An edit to one house then leaves the others' results standing. */
public final class Cluster {
    private static final Map<Sources, Cluster> KNOWN = Caches.bounded(4096);
    /** In squares: as far as tracing looks beyond a line. */
    private static final int MARGIN = 2;

    /** All that decides it. */
    private record Sources(
            List<Outlined> things, Map<Ref<Wall>, Wall> walls, List<Barrier.Pierced> openings, Area map) {}

    private final Area bounds;
    private final List<WallRun> whole;
    private final List<Barrier.Pierced> openings;
    private final List<Floor> floors;
    private final List<Roofing> roofs;
    private final Lazy<List<WallRun>> standing;
    private final Lazy<Tracing> tracing;

    private Cluster(Sources sources) {
        Function<Ref<Wall>, Wall> kinds = ref -> requireNonNull(sources.walls().get(ref));
        RoomLayout rooms = new RoomLayout(sources.things().stream()
                .filter(Room.class::isInstance)
                .map(Room.class::cast)
                .toList());
        bounds = sources.things().stream()
                .map(Cluster::extent)
                .reduce(Area::joined)
                .orElseThrow();
        whole = Lists.both(
                rooms.walls(kinds),
                sources.things().stream()
                        .filter(WallLine.class::isInstance)
                        .map(WallLine.class::cast)
                        .map(line -> new WallRun(
                                line.curve().spots(),
                                line.width() > 0
                                        ? kinds.apply(line.wall()).withThickness(line.width())
                                        : kinds.apply(line.wall())))
                        .toList());
        openings = sources.openings();
        floors = rooms.floors();
        roofs = rooms.roofs();
        standing = new Lazy<>(this::pierced);
        tracing = new Lazy<>(() -> WallTracer.trace(sources.map(), whole, openings));
    }

    private static Area extent(Outlined thing) {
        return Area.holding(thing.curve().spots()).grown(MARGIN);
    }

    /** @param things rooms, walls, doors and openings; doors on the grid that are near no shape are left out */
    static List<Cluster> all(List<Outlined> things, Area map, Floorplan.Kinds kinds) {
        List<Area> extents = things.stream().map(Cluster::extent).toList();
        STRtree tree = new STRtree();
        IntStream.range(0, things.size()).forEach(i -> tree.insert(Polygons.envelope(extents.get(i)), i));
        boolean[] placed = new boolean[things.size()];
        List<Cluster> all = new ArrayList<>();
        for (int first = 0; first < things.size(); first++) {
            if (placed[first] || things.get(first).points().isEmpty()) {
                continue;
            }
            placed[first] = true;
            List<Integer> members = new ArrayList<>(List.of(first));
            for (int i = 0; i < members.size(); i++) {
                Area extent = extents.get(members.get(i));
                tree.query(Polygons.envelope(extent), item -> {
                    int other = (Integer) item;
                    if (!placed[other] && extents.get(other).overlaps(extent)) {
                        placed[other] = true;
                        members.add(other);
                    }
                });
            }
            List<Outlined> own = members.stream().sorted().map(things::get).toList();
            all.add(KNOWN.computeIfAbsent(
                    new Sources(
                            own,
                            own.stream()
                                    .flatMap(thing -> thing instanceof Room room
                                            ? Stream.of(room.wall())
                                            : thing instanceof WallLine line
                                                    ? Stream.of(line.wall())
                                                    : Stream.<Ref<Wall>>empty())
                                    .distinct()
                                    .collect(Collectors.toMap(ref -> ref, kinds::wall)),
                            own.stream()
                                    .filter(InWall.class::isInstance)
                                    .map(InWall.class::cast)
                                    .map(thing -> new Barrier.Pierced(thing, kinds.design(thing)))
                                    .toList(),
                            map),
                    Cluster::new));
        }
        return all;
    }

    private List<WallRun> pierced() {
        BufferParameters flat = new BufferParameters(1, BufferParameters.CAP_FLAT);
        List<Geometry> gaps = openings.stream()
                .map(Barrier.Pierced::thing)
                .map(thing -> BufferOp.bufferOp(
                        Polygons.line(List.of(
                                thing.from().towards(thing.to(), 0.01),
                                thing.to().towards(thing.from(), 0.01))),
                        WallTracer.PIERCED,
                        flat))
                .toList();
        return whole.stream()
                .flatMap(run ->
                        Polygons.lines(gaps.stream().reduce(Polygons.line(run.line()), Polygons::minus)).stream()
                                .map(line -> new WallRun(line, run.wall())))
                .toList();
    }

    public Area bounds() {
        return bounds;
    }

    /** As if they had no openings. */
    public List<WallRun> wholeWalls() {
        return whole;
    }

    /** With gaps where their openings are. */
    public List<WallRun> walls() {
        return standing.get();
    }

    public List<Barrier.Pierced> openings() {
        return openings;
    }

    /** A square at each passage that looks open, but is closed to the rules. */
    public List<Square> narrows() {
        return tracing().narrow();
    }

    List<Floor> floors() {
        return floors;
    }

    List<Roofing> roofs() {
        return roofs;
    }

    Tracing tracing() {
        return tracing.get();
    }
}
