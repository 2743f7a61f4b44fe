package delvekit.model.state;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Doc;
import delvekit.model.schema.FormatOneMigration;
import delvekit.model.schema.Migrated;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * How a hero or a placed creature differs from its definition. Wounds are kept rather than hit points, so that an edit to its numbers takes effect at once.
 *
 * @param at empty while it stands where it was placed
 * @param bruises nonlethal damage
 * @param provoked a bystander that has turned hostile
 * @param donned equipment that it has put on in play
 * @param shed equipment of its definition that it has taken off or lost
 * @param onOpportunity the player's choice of manoeuvre, where one was made
 * @param copied the spells that it has added to its book from scrolls
 * @param experience gained in play
 * @param made the definition of a hero whom the player made
 */
@RecordBuilder
@Migrated(FormatOneMigration.ACTOR)
public record ActorState(
        String id,
        Optional<Square> at,
        @Range(min = 0, max = 100_000_000) int wounds,
        @Range(min = 0, max = 100_000_000) int bruises,
        boolean dead,
        boolean provoked,
        List<ActiveCondition> conditions,
        List<Tally> tallies,
        List<Ref<Item>> donned,
        List<Ref<Item>> shed,
        Optional<Ref<Action>> onOpportunity,
        List<LevelChoices> advances,
        List<Ref<Spell>> prepared,
        List<Ref<Spell>> copied,
        Optional<CastingChoices.Pending> pending,
        ScriptedChanges taught,
        Optional<Creature> made,
        @Range(min = 0, max = Integer.MAX_VALUE) int experience,
        HeroSettings settings,
        Phase phase,
        @Doc("It is dead, and nothing is left of it.") boolean gone)
        implements ActorStateBuilder.With {
    /** How many of a boss's later phases have begun in this fight, and in which round the last did. */
    public record Phase(
            @Range(min = 0, max = Integer.MAX_VALUE) int passed, int began) {
        public static final Phase FIRST = new Phase(0, 0);
    }

    public static ActorState untouched(String id) {
        return new ActorState(
                id,
                Optional.empty(),
                0,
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
                List.of(),
                Optional.empty(),
                ScriptedChanges.NOTHING,
                Optional.empty(),
                0,
                HeroSettings.USUAL,
                Phase.FIRST,
                false);
    }

    public boolean isUntouched() {
        return at.isEmpty() && wounds == 0 && tallies.isEmpty() && equals(untouched(id));
    }
}
