package delvekit.model.state;

import delvekit.model.content.magic.Condition;
import delvekit.model.core.Ref;

/**
 * @param rounds 0 for one that lasts until something ends it
 * @param source the creature that caused it, before whose turn a round is counted off
 * @param difficulty of breaking free
 */
public record ActiveCondition(
        Ref<Condition> condition, int rounds, String source, int casterLevel, int difficulty, boolean magical) {
    public ActiveCondition lasting(int left) {
        return new ActiveCondition(condition, left, source, casterLevel, difficulty, magical);
    }
}
