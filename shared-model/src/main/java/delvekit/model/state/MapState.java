package delvekit.model.state;

import delvekit.model.content.GameMap;
import delvekit.model.core.Ref;
import java.util.List;

/**
 * How one map differs from its definition.
 *
 * @param opened the ids of the doors that stand open and the chests that were emptied
 */
public record MapState(
        Ref<GameMap> map, List<ActorState> actors, List<String> opened, List<Conjured> zones, List<Summoned> summoned) {
    public static MapState untouched(Ref<GameMap> map) {
        return new MapState(map, List.of(), List.of(), List.of(), List.of());
    }
}
