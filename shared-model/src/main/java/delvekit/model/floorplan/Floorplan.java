package delvekit.model.floorplan;

import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapPath;
import delvekit.model.content.map.Outlined;
import delvekit.model.content.scenery.Opening;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.index.strtree.STRtree;

/** All of a map's rooms, free walls, paths and openings, for the art and for the rules. */
public final class Floorplan {
    public static final Floorplan EMPTY = new Floorplan(List.of(), List.of());

    /** Moves a point off any line that an author would draw through it. */
    static final Spot NUDGE = new Spot(0.0013, 0.0029);

    private static final int BLOCK = 16;

    /** Looks up what things refer to. Each has a stand-in for what is missing. */
    public interface Kinds {
        Wall wall(Ref<Wall> ref);

        Opening design(InWall thing);
    }

    private final List<Cluster> clusters;
    private final List<Floor> floors;
    private final Set<Floor> indoors;
    private final Map<Square, List<Cluster>> clustersByBlock = new ConcurrentHashMap<>();
    private final Map<Square, List<Floor>> floorsByBlock = new ConcurrentHashMap<>();

    private Floorplan(List<Cluster> clusters, List<Floor> paths) {
        this.clusters = clusters;
        List<Floor> all = Lists.both(
                paths,
                clusters.stream().flatMap(cluster -> cluster.floors().stream()).toList());
        STRtree rooms = new STRtree();
        all.stream()
                .filter(Floor::walled)
                .forEach(room -> rooms.insert(room.patch().shape().getEnvelopeInternal(), room));
        // A road stops at a house's wall, but a pool in the house lies on its floor.
        indoors = all.stream()
                .filter(floor -> !floor.walled()
                        && ((List<?>) rooms.query(floor.patch().shape().getEnvelopeInternal()))
                                .stream()
                                        .anyMatch(room -> ((Floor) room).patch().holdsMostOf(floor.patch())))
                .collect(Collectors.toSet());
        floors = all.stream()
                .sorted(Comparator.<Floor>comparingInt(floor -> floor.walled() ? 1 : indoors.contains(floor) ? 2 : 0)
                        .thenComparingInt(Floor::order))
                .toList();
    }

    public static Floorplan of(List<Outlined> things, Area map, Kinds kinds) {
        return things.stream().allMatch(thing -> thing.points().isEmpty())
                ? EMPTY
                : new Floorplan(
                        Cluster.all(Lists.without(things, MapPath.class::isInstance), map, kinds),
                        things.stream()
                                .filter(MapPath.class::isInstance)
                                .flatMap(path -> Floor.of((MapPath) path).stream())
                                .toList());
    }

    private static Square blockOf(Square square) {
        return new Square(Math.floorDiv(square.x(), BLOCK) * BLOCK, Math.floorDiv(square.y(), BLOCK) * BLOCK);
    }

    public List<Cluster> clusters() {
        return clusters;
    }

    public List<Cluster> clustersNear(Area area) {
        return Lists.without(clusters, cluster -> !cluster.bounds().overlaps(area));
    }

    private Stream<Tracing> tracings(Square square) {
        return clustersByBlock.computeIfAbsent(blockOf(square), block -> clustersNear(Area.of(block, BLOCK))).stream()
                .filter(cluster -> cluster.bounds().contains(square))
                .map(Cluster::tracing);
    }

    public @Nullable Barrier barrier(Edge edge) {
        return clusters.isEmpty()
                ? null
                : tracings(edge.square())
                        .map(tracing -> tracing.edges().get(edge))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    /** Those that nobody can ever pass. */
    public Stream<Edge> walledEdges() {
        return clusters.stream()
                .flatMap(cluster -> cluster.tracing().edges().entrySet().stream())
                .filter(each -> !each.getValue().isWay())
                .map(Map.Entry::getKey);
    }

    /** Those on which a door or opening stands. None, where it lies between no two squares. */
    public List<Edge> edgesOf(InWall thing) {
        return Stream.concat(
                        Stream.of(thing.edge()).filter(unused -> thing.points().isEmpty()),
                        tracings(thing.at())
                                .flatMap(tracing -> Edge.within(new LinkedHashSet<>(
                                                Area.holding(thing.curve().spots())
                                                        .grown(2)
                                                        .squares()))
                                        .stream()
                                        .filter(edge -> tracing.edges().get(edge) instanceof Barrier.Pierced pierced
                                                && pierced.thing().equals(thing))))
                .distinct()
                .toList();
    }

    private Optional<Tracing.Share> share(Square square) {
        return tracings(square)
                .map(tracing -> tracing.shares().get(square))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** The point that stands for a square: its middle, unless a wall has moved that. */
    public Spot anchor(Square square) {
        return share(square).map(Tracing.Share::anchor).orElse(Spot.of(square).plus(NUDGE));
    }

    /** Whether a wall runs through a square. */
    public boolean divides(Square square) {
        return !clusters.isEmpty() && share(square).isPresent();
    }

    /** The square that a point belongs with: its own, unless a wall parts them. None, for a point in a wall. */
    public Optional<Square> squareOf(Spot spot) {
        Square square = spot.square();
        return share(square)
                .map(share -> share.owners().get(FineGrid.cellAt(spot)))
                .orElse(Optional.of(square));
    }

    /** The uppermost on a square. */
    public @Nullable Floor floor(Square square) {
        List<Floor> near = floors.isEmpty()
                ? floors
                : floorsByBlock.computeIfAbsent(
                        blockOf(square),
                        block -> floorsNear(Area.of(block, BLOCK).grown(1)));
        Spot anchor = near.isEmpty() ? NUDGE : anchor(square);
        for (int i = near.size() - 1; i >= 0; i--) {
            if (near.get(i).spine().contains(square)
                    || (near.get(i).patch().bounds().contains(square)
                            && near.get(i).patch().holds(anchor))) {
                return near.get(i);
            }
        }
        return null;
    }

    /** For a floor with no walls of its own: whether it lies in a room that has. */
    public boolean isIndoors(Floor floor) {
        return indoors.contains(floor);
    }

    /** From the bottom up. */
    public List<Floor> floorsNear(Area area) {
        return Lists.without(floors, floor -> !floor.patch().touches(area));
    }

    public List<Roofing> roofs() {
        return clusters.stream().flatMap(cluster -> cluster.roofs().stream()).toList();
    }

    public List<Square> narrows() {
        return clusters.stream().flatMap(cluster -> cluster.narrows().stream()).toList();
    }
}
