package delvekit.runtime.scene;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Wall;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.runtime.draw.MissingPicture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out what each chunk of a map shows. */
final class ChunkPlanner {
    private final GameModule module;
    private final GameMap map;
    private final boolean plain;
    private final MapGround ground;
    private final Map<MapObject, Optional<LightSource>> lamps = new HashMap<>();

    ChunkPlanner(GameModule module, GameMap map, boolean plain) {
        this.module = module;
        this.map = map;
        this.plain = plain;
        ground = new MapGround(module, map, door -> false);
    }

    ChunkPlan plan(Area area, List<ArtPiece> art) {
        List<Square> squares = area.grown(ChunkPlan.MARGIN).squares().stream()
                .map(map.bounds()::nearestTo)
                .toList();
        Area near = area.grown(1);
        List<ChunkPlan.Section> walls = new ArrayList<>();
        for (Square square :
                map.unseenWalls() ? List.<Square>of() : area.grown(2).squares()) {
            for (Edge.Border border : Edge.Border.values()) {
                Wall wall = ground.wall(new Edge(square, border));
                if (wall != null) {
                    walls.add(new ChunkPlan.Section(new Edge(square, border), wall));
                }
            }
        }
        List<MapObject> things = ObjectIndex.of(module, map).near(near);
        // Art goes between the base ground and what is painted.
        boolean layered = !map.layers().isEmpty() || map.unseenTerrain();
        return new ChunkPlan(
                area,
                layered ? module.find(Kind.TERRAIN, map.base()).orElse(MapGround.NOTHING) : MapGround.NOTHING,
                art,
                squares.stream()
                        .map(square ->
                                layered && (map.unseenTerrain() || map.terrain().get(square.x(), square.y()) == null)
                                        ? MapGround.NOTHING
                                        : ground.terrain(square))
                        .toList(),
                squares.stream().map(map::elevationAt).toList(),
                walls,
                things.stream()
                        .flatMap(thing -> furnishing(thing).stream())
                        .filter(prop -> prop.area().overlaps(near))
                        .sorted(Comparator.comparing((ChunkPlan.Furnishing each) ->
                                        !each.prop().flat())
                                .thenComparingInt(each ->
                                        each.area().width() * each.area().height())
                                .thenComparingInt(each -> each.area().corner().y()))
                        .toList(),
                things.stream()
                        .flatMap(thing -> lamps.computeIfAbsent(thing, this::light).stream())
                        .toList(),
                map.ambient(),
                plain);
    }

    private Optional<ChunkPlan.Furnishing> furnishing(MapObject thing) {
        return thing instanceof PlacedProp placed
                ? module.find(Kind.PROP, placed.prop())
                        .flatMap(prop -> MissingPicture.or(module, prop.picture())
                                .map(picture -> new ChunkPlan.Furnishing(
                                        placed.area(prop), placed.turns(), placed.mirrored(), prop, picture)))
                : Optional.empty();
    }

    private Optional<LightSource> light(MapObject thing) {
        Area source = MapGround.areaOf(module, thing);
        if (thing instanceof MapLight light) {
            return Optional.of(LightSource.at(source, light.radius(), light.color(), ground));
        }
        return furnishing(thing)
                .map(ChunkPlan.Furnishing::prop)
                .filter(prop -> prop.lightRadius() > 0)
                .map(prop -> LightSource.at(source, prop.lightRadius(), prop.lightColor(), ground));
    }
}
