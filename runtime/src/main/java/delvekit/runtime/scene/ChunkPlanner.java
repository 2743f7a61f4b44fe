package delvekit.runtime.scene;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Ref;
import delvekit.model.floorplan.Barrier;
import delvekit.model.floorplan.Floor;
import delvekit.model.floorplan.Floorplan;
import delvekit.model.floorplan.Patch;
import delvekit.model.floorplan.Polygons;
import delvekit.model.floorplan.WallRun;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Segment;
import delvekit.model.grid.Spot;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.WallKinds;
import delvekit.runtime.draw.MissingPicture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out what each chunk of a map shows. */
final class ChunkPlanner {
    private final GameModule module;
    private final GameMap map;
    private final boolean plain;
    private final MapGround ground;
    private final WallKinds kinds;
    private final Map<MapObject, Optional<LightSource>> lamps = new HashMap<>();

    ChunkPlanner(GameModule module, GameMap map, boolean plain) {
        this.module = module;
        this.map = map;
        this.plain = plain;
        ground = new MapGround(module, map, door -> false);
        kinds = new WallKinds(module);
    }

    ChunkPlan plan(Area area, List<ArtPiece> art) {
        List<Square> squares = area.grown(ChunkPlan.MARGIN).squares().stream()
                .map(map.bounds()::nearestTo)
                .toList();
        Area near = area.grown(1);
        List<MapObject> things = ground.placement().near(near);
        // Art goes between the base ground and what is painted.
        boolean layered = !map.layers().isEmpty() || map.unseenTerrain();
        boolean paved = !map.unseenTerrain() && !ground.floorplan().equals(Floorplan.EMPTY);
        List<Terrain> painted = squares.stream()
                .map(square -> layered && (map.unseenTerrain() || map.terrain().get(square.x(), square.y()) == null)
                        ? MapGround.NOTHING
                        : paved ? ground.terrain(map.terrainAt(square)) : ground.terrain(square))
                .toList();
        return new ChunkPlan(
                area,
                layered ? module.find(Kind.TERRAIN, map.base()).orElse(MapGround.NOTHING) : MapGround.NOTHING,
                art,
                painted,
                paved ? squares.stream().map(ground::terrain).toList() : painted,
                squares.stream().map(map::elevationAt).toList(),
                paved ? floors(near) : List.of(),
                map.unseenWalls() ? ChunkPlan.Walls.NONE : walls(area.grown(2), things),
                things.stream()
                        .flatMap(thing -> furnishing(thing).stream())
                        .filter(prop ->
                                Area.holding(prop.placed().corners(prop.prop())).overlaps(near))
                        .sorted(Comparator.comparing(ChunkPlan.Furnishing::placed, Stacking.lowestFirst(module)))
                        .toList(),
                things.stream()
                        .flatMap(thing -> lamps.computeIfAbsent(thing, this::light).stream())
                        .toList(),
                map.ambient(),
                plain);
    }

    private List<ChunkPlan.Paving> floors(Area near) {
        List<Floor> floors = ground.floorplan().floorsNear(near);
        Map<Terrain, List<Square>> inlaid = near.grown(1).squares().stream()
                .filter(square -> map.inlay().get(square.x(), square.y()) != null
                        && ground.floorplan().floor(square) != null)
                .collect(Collectors.groupingBy(ground::terrain));
        return Stream.concat(
                        floors.stream()
                                .map(floor -> new ChunkPlan.Paving(
                                        floor.patch(),
                                        ground.terrain(floor.terrain()),
                                        floor.walled()
                                                || (isLiquid(ground.terrain(floor.terrain()))
                                                        && ground.floorplan().isIndoors(floor)),
                                        floor.grain())),
                        inlaid.keySet().stream()
                                .sorted(TerrainPainter.LOWEST_FIRST)
                                .flatMap(terrain -> Patch.of(Polygons.within(
                                                Polygons.of(inlaid.getOrDefault(terrain, List.of())),
                                                Polygons.union(floors.stream()
                                                        .map(floor ->
                                                                floor.patch().shape())
                                                        .toList())))
                                        .map(patch -> new ChunkPlan.Paving(patch, terrain, isLiquid(terrain), 0))
                                        .stream()))
                .toList();
    }

    /** Indoors it lies in a basin, with a clean rim. */
    private static boolean isLiquid(Terrain terrain) {
        return terrain.pattern() == Terrain.Texture.WATER || terrain.pattern() == Terrain.Texture.LAVA;
    }

    private ChunkPlan.Walls walls(Area near, List<MapObject> things) {
        List<ChunkPlan.Section> sections = new ArrayList<>();
        List<WallRun> runs = new ArrayList<>();
        List<Edge> dividing = new ArrayList<>();
        for (Square square : near.squares()) {
            for (Edge.Border border : Edge.Border.values()) {
                Edge edge = new Edge(square, border);
                Ref<Wall> built = map.wallOn(edge);
                Wall wall = built == null || ground.wall(edge) == null ? null : kinds.wall(built);
                if (wall != null && wall.look() == Wall.Look.BLOCKS) {
                    sections.add(new ChunkPlan.Section(edge, wall));
                } else if (wall != null) {
                    runs.add(new WallRun(edge.ends(), wall));
                }
                if (built != null
                        ? !kinds.wall(built).low()
                        : ground.door(edge)
                                .filter(door -> door.points().isEmpty())
                                .isPresent()) {
                    dividing.add(edge);
                }
            }
        }
        ground.floorplan().clustersNear(near).stream()
                .flatMap(cluster -> cluster.walls().stream())
                .filter(run -> IntStream.range(1, run.line().size())
                        .anyMatch(i ->
                                new Segment(run.line().get(i - 1), run.line().get(i)).isNear(near)))
                .forEach(runs::add);
        return new ChunkPlan.Walls(
                sections,
                runs,
                things.stream()
                        .filter(PlacedOpening.class::isInstance)
                        .map(InWall.class::cast)
                        .map(opening -> new Barrier.Pierced(opening, kinds.design(opening)))
                        .toList(),
                dividing);
    }

    private Optional<ChunkPlan.Furnishing> furnishing(MapObject thing) {
        return thing instanceof PlacedProp placed
                ? module.find(Kind.PROP, placed.prop())
                        .flatMap(prop -> MissingPicture.or(module, prop.picture())
                                .map(picture -> new ChunkPlan.Furnishing(placed, prop, picture)))
                : Optional.empty();
    }

    private Optional<LightSource> light(MapObject thing) {
        if (thing instanceof MapLight light) {
            return Optional.of(LightSource.at(
                    ground.floorplan().divides(light.at())
                            ? ground.floorplan().anchor(light.at())
                            : Spot.of(light.at()),
                    light.radius(),
                    light.color(),
                    ground));
        }
        return furnishing(thing)
                .filter(each -> each.prop().lightRadius() > 0)
                .map(each -> LightSource.at(
                        each.placed().centre(each.prop()),
                        each.prop().lightRadius(),
                        each.prop().lightColor(),
                        ground));
    }
}
