package delvekit.model.state;

import delvekit.model.content.DamageType;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;

/**
 * @param rounds 0 for one that lasts until something ends it
 * @param source the creature that caused it, before whose turn a round is counted off
 * @param difficulty of breaking free, and of saves against what it sets off
 * @param pool what is left in it; empty for one that was never rolled, which holds the average
 * @param energy what its caster chose
 * @param unfelt its bearer has yet to begin a turn under it, and until then it does not run out in a fight
 */
@RecordBuilder
public record ActiveCondition(
        Ref<Condition> condition,
        int rounds,
        String source,
        int casterLevel,
        int difficulty,
        boolean magical,
        @Range(min = 0, max = Integer.MAX_VALUE) Optional<Integer> pool,
        @Default("fire") DamageType energy,
        boolean unfelt)
        implements ActiveConditionBuilder.With {
    public ActiveCondition(
            Ref<Condition> condition, int rounds, String source, int casterLevel, int difficulty, boolean magical) {
        this(condition, rounds, source, casterLevel, difficulty, magical, Optional.empty(), DamageType.FIRE, false);
    }
}
