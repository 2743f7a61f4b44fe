package delvekit.model.state;

import delvekit.model.content.Action;
import delvekit.model.content.Condition;
import delvekit.model.content.Creature;
import delvekit.model.content.Item;
import delvekit.model.content.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * How a hero or a placed creature differs from its definition. Wounds are kept rather than hit points, so that an edit to its numbers takes effect at once.
 *
 * @param at empty while it stands where it was placed
 * @param provoked a bystander that has turned hostile
 * @param donned equipment that it has put on in play
 * @param shed equipment of its definition that it has taken off or lost
 * @param onOpportunity the player's choice of manoeuvre, where one was made
 * @param made the definition of a hero whom the player made
 */
@RecordBuilder
public record ActorState(
        String id,
        Optional<Square> at,
        @Range(min = 0, max = 100_000_000) int wounds,
        boolean dead,
        boolean provoked,
        List<Affliction> conditions,
        List<Tally> tallies,
        List<Ref<Item>> donned,
        List<Ref<Item>> shed,
        Optional<Ref<Action>> onOpportunity,
        List<Advance> advances,
        List<Ref<Spell>> prepared,
        Optional<Casting.Pending> pending,
        Taught taught,
        Optional<Creature> made)
        implements ActorStateBuilder.With {
    /**
     * @param rounds 0 for one that lasts until something ends it
     * @param source the creature that caused it, before whose turn a round is counted off
     * @param difficulty of breaking free
     */
    public record Affliction(
            Ref<Condition> condition, int rounds, String source, int casterLevel, int difficulty, boolean magical) {
        public Affliction lasting(int left) {
            return new Affliction(condition, left, source, casterLevel, difficulty, magical);
        }
    }

    public static ActorState untouched(String id) {
        return new ActorState(
                id,
                Optional.empty(),
                0,
                false,
                false,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                Optional.empty(),
                List.of(),
                List.of(),
                Optional.empty(),
                Taught.NOTHING,
                Optional.empty());
    }
}
