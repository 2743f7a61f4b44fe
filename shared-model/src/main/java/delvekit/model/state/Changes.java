package delvekit.model.state;

import delvekit.model.content.GameMap;
import delvekit.model.content.Terrain;
import delvekit.model.content.Thing;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.Staging;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import java.util.List;

/**
 * What scripts have done to one map.
 *
 * @param gone the ids of the placed creatures that have been removed, or have joined the party
 */
public record Changes(List<String> gone, List<Thing.Figure> spawned, List<Patch> patches) {
    public static final Changes NONE = new Changes(List.of(), List.of(), List.of());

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

    public Changes without(String id) {
        return new Changes(
                gone.contains(id) ? gone : Lists.plus(gone, id),
                Lists.without(spawned, figure -> figure.id().equals(id)),
                patches);
    }

    public Changes restoring(String id) {
        return new Changes(Lists.without(gone, id::equals), spawned, patches);
    }

    public Changes plus(Thing.Figure figure) {
        return new Changes(gone, Lists.plus(spawned, figure), patches);
    }

    public Changes plus(Patch patch) {
        return new Changes(
                gone,
                spawned,
                Lists.plus(Lists.without(patches, old -> old.area().equals(patch.area())), patch));
    }

    public GameMap applyTo(GameMap map) {
        GameMap changed = Staging.only(map, thing -> !gone.contains(thing.id())).plus(spawned);
        for (Patch patch : patches) {
            changed = changed.withTerrain(patch.area().squares(), patch.terrain());
        }
        return changed;
    }
}
