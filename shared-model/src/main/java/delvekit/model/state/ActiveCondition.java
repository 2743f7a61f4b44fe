package delvekit.model.state;

import delvekit.model.content.DamageType;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/**
 * @param rounds 0 for one that lasts until something ends it
 * @param source the creature that caused it, before whose turn a round is counted off
 * @param difficulty of breaking free, and of saves against what it sets off
 * @param pool what is left in it; empty for one that was never rolled, which holds the average
 * @param energy what its caster chose
 * @param unfelt its bearer has yet to begin a turn under it, and until then it does not run out in a fight
 * @param form that its bearer takes, where that was chosen
 * @param weapon that it is laid on, as an attack's rules are filed; empty for the creature itself
 * @param afterwards what happens when it runs out
 * @param zoned it lasts for as long as its bearer is in a zone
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
        boolean unfelt,
        Ref<Creature> form,
        String weapon,
        List<Effect> afterwards,
        boolean zoned)
        implements ActiveConditionBuilder.With {
    public ActiveCondition(
            Ref<Condition> condition, int rounds, String source, int casterLevel, int difficulty, boolean magical) {
        this(
                condition,
                rounds,
                source,
                casterLevel,
                difficulty,
                magical,
                Optional.empty(),
                DamageType.FIRE,
                false,
                Ref.none(),
                "",
                List.of(),
                false);
    }
}
