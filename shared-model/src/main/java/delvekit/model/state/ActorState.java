package delvekit.model.state;

import delvekit.model.content.Condition;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Range;
import java.util.List;
import java.util.Optional;

/**
 * How a hero or a placed creature differs from its definition. Wounds are kept rather than hit points, so that an
 * edit to its numbers takes effect at once.
 *
 * @param at empty while it stands where it was placed
 * @param provoked a bystander that has turned hostile
 * @param spent the level of each spell slot that it has used
 */
public record ActorState(
        String id,
        Optional<Square> at,
        @Range(min = 0, max = Integer.MAX_VALUE) int wounds,
        boolean down,
        boolean provoked,
        List<Affliction> conditions,
        List<Integer> spent) {
    /** @param source the creature before whose turn a round is counted off */
    public record Affliction(Ref<Condition> condition, int rounds, String source, int casterLevel) {}

    public static ActorState untouched(String id) {
        return new ActorState(id, Optional.empty(), 0, false, false, List.of(), List.of());
    }
}
