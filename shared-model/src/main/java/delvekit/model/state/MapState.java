package delvekit.model.state;

import delvekit.model.content.GameMap;
import delvekit.model.core.Ref;
import java.util.List;

/**
 * How one map differs from its definition.
 *
 * @param opened the ids of the doors that have moved, containers emptied, levers pulled, traps made safe and regions entered
 */
public record MapState(
        Ref<GameMap> map,
        List<ActorState> actors,
        List<String> opened,
        List<String> found,
        List<String> unlocked,
        List<Conjured> zones,
        List<Summoned> summoned,
        Changes changes,
        Traces traces) {
    public static MapState untouched(Ref<GameMap> map) {
        return new MapState(
                map, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), Changes.NONE, Traces.NONE);
    }
}
