package delvekit.model.state;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.StagedMap;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import java.util.List;

/**
 * What scripts and spells have done to one map.
 *
 * @param gone the ids of the placed creatures that have been removed, or have joined the party
 */
public record MapChanges(List<String> gone, List<PlacedCreature> spawned, List<Patch> patches, List<Breach> breaches) {
    public static final MapChanges NONE = new MapChanges(List.of(), List.of(), List.of(), List.of());

    /** A wall that is gone. */
    public record Breach(@Default("0,0") Square at, Edge.Border border) {}

    public record Patch(
            @Default("0,0") Square at,

            @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
            int width,

            @Default("1") @Range(min = 1, max = Limits.MAP_SIDE)
            int height,

            Ref<Terrain> terrain) {
        public Area area() {
            return new Area(at, width, height);
        }
    }

    public MapChanges without(String id) {
        return new MapChanges(
                gone.contains(id) ? gone : Lists.plus(gone, id),
                Lists.without(spawned, placed -> placed.id().equals(id)),
                patches,
                breaches);
    }

    public MapChanges restoring(String id) {
        return new MapChanges(Lists.without(gone, id::equals), spawned, patches, breaches);
    }

    public MapChanges plus(PlacedCreature placed) {
        return new MapChanges(gone, Lists.plus(spawned, placed), patches, breaches);
    }

    public MapChanges plus(Patch patch) {
        return new MapChanges(
                gone,
                spawned,
                Lists.plus(Lists.without(patches, old -> old.area().equals(patch.area())), patch),
                breaches);
    }

    public MapChanges plus(Breach breach) {
        return new MapChanges(gone, spawned, patches, Lists.plus(breaches, breach));
    }

    public GameMap applyTo(GameMap map) {
        GameMap changed =
                StagedMap.only(map, thing -> !gone.contains(thing.id())).plus(spawned);
        for (Patch patch : patches) {
            changed = changed.withTerrain(patch.area().squares(), patch.terrain())
                    .withInlay(patch.area().squares(), patch.terrain());
        }
        // A free wall cannot be taken off an edge, so it gets a gap there.
        List<Edge> broken = breaches.stream()
                .map(breach -> new Edge(breach.at(), breach.border()))
                .toList();
        return broken.isEmpty()
                ? changed
                : changed.withWalls(broken, null)
                        .plus(broken.stream()
                                .map(edge -> OnEdge.blank(
                                        PlacedOpening.class, "breach " + edge.square() + " " + edge.border(), edge))
                                .toList());
    }
}
