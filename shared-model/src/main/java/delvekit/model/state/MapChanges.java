package delvekit.model.state;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedOpening;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.StagedMap;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * What scripts and spells have done to one map.
 *
 * @param gone the ids of the placed creatures that have been removed, or have joined the party
 */
@RecordBuilder
public record MapChanges(
        List<String> gone,
        List<PlacedCreature> spawned,
        List<Patch> patches,
        List<Breach> breaches,
        List<Alteration> alterations)
        implements MapChangesBuilder.With {
    public static final MapChanges NONE = new MapChanges(List.of(), List.of(), List.of(), List.of(), List.of());

    /**
     * A placed prop that has become another, or a light that has changed.
     *
     * @param radius 0 for a light that is out
     */
    public record Alteration(
            String thing,
            Ref<Prop> prop,
            @Range(min = 0, max = MapLight.FURTHEST) int radius,
            Optional<Rgb> color) {
        MapObject applyTo(MapObject before) {
            if (before instanceof MapLight light) {
                return radius == 0
                        ? light.withWhen(new StoryCondition("false"))
                        : light.withRadius(radius).withColor(color.orElse(light.color()));
            }
            return before instanceof PlacedProp placed && prop.isSet() ? placed.withProp(prop) : before;
        }
    }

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
        return withGone(gone.contains(id) ? gone : Lists.plus(gone, id))
                .withSpawned(Lists.without(spawned, placed -> placed.id().equals(id)));
    }

    public MapChanges restoring(String id) {
        return withGone(Lists.without(gone, id::equals))
                .withAlterations(Lists.without(alterations, old -> old.thing().equals(id)));
    }

    public MapChanges plus(PlacedCreature placed) {
        return withSpawned(Lists.plus(spawned, placed));
    }

    public MapChanges plus(Patch patch) {
        return withPatches(Lists.plus(Lists.without(patches, old -> old.area().equals(patch.area())), patch));
    }

    public MapChanges plus(Breach breach) {
        return withBreaches(Lists.plus(breaches, breach));
    }

    public MapChanges plus(Alteration alteration) {
        return withAlterations(Lists.plus(
                Lists.without(alterations, old -> old.thing().equals(alteration.thing())), alteration));
    }

    public GameMap applyTo(GameMap map) {
        GameMap changed =
                StagedMap.only(map, thing -> !gone.contains(thing.id())).plus(spawned);
        if (!alterations.isEmpty()) {
            changed = changed.replacing(alterations.stream()
                    .flatMap(each -> map.thing(each.thing()).map(each::applyTo).stream())
                    .toList());
        }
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
