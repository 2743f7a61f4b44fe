package delvekit.model.state;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * How one map differs from its definition.
 *
 * @param origin the map's, when this was recorded
 * @param opened the ids of the doors that have moved, containers emptied, levers pulled, traps made safe and regions entered
 * @param locked the ids of the doors and containers that a script has locked
 */
@RecordBuilder
public record MapState(
        Ref<GameMap> map,
        @Default("0,0") Square origin,
        List<ActorState> actors,
        List<String> opened,
        List<String> found,
        List<String> unlocked,
        List<String> locked,
        List<ActiveZone> zones,
        List<SummonedCreature> summoned,
        MapChanges changes,
        MapTraces traces)
        implements MapStateBuilder.With {
    public static MapState untouched(Ref<GameMap> map) {
        return new MapState(
                map,
                Square.ZERO,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                MapChanges.NONE,
                MapTraces.NONE);
    }

    /** As if nothing had happened to some things. */
    public MapState without(List<String> things) {
        return new MapState(
                map,
                origin,
                Lists.without(actors, actor -> things.contains(actor.id())),
                Lists.without(opened, things::contains),
                Lists.without(found, things::contains),
                Lists.without(unlocked, things::contains),
                Lists.without(locked, things::contains),
                zones,
                summoned,
                changes.withGone(Lists.without(changes.gone(), things::contains))
                        .withSpawned(Lists.without(changes.spawned(), placed -> things.contains(placed.id()))),
                traces.withPiles(Lists.without(traces.piles(), pile -> things.contains(pile.id()))));
    }
}
