package delvekit.model.query;

import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import delvekit.model.state.ActiveCondition;
import delvekit.model.world.Actor;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What is left in the pools of a creature's conditions. */
public final class ConditionPools {
    /** @param place of the condition, among its bearer's */
    public record Open(int place, ActiveCondition held, Condition condition, int left) {
        /** Its bearer's conditions, with some taken from this one's pool. */
        public List<ActiveCondition> less(Actor bearer, int taken) {
            return Lists.<ActiveCondition>changed(
                    bearer.conditions(), all -> all.set(place, held.withPool(Optional.of(Math.max(0, left - taken)))));
        }
    }

    private ConditionPools() {}

    /** Those of one sort with anything left, the oldest first. */
    public static List<Open> of(Actor actor, ConditionPool.Holds holds) {
        List<ActiveCondition> all = actor.conditions();
        return all.isEmpty()
                ? List.of()
                : IntStream.range(0, all.size())
                        .boxed()
                        .flatMap(place -> actor
                                .sheet()
                                .module()
                                .find(Kind.CONDITION, all.get(place).condition())
                                .filter(condition -> condition.pool().holds() == holds)
                                .map(condition -> new Open(
                                        place,
                                        all.get(place),
                                        condition,
                                        all.get(place)
                                                .pool()
                                                .orElseGet(() -> actor.sheet()
                                                        .atRest()
                                                        .value(
                                                                condition.pool().size(),
                                                                all.get(place).casterLevel()))))
                                .stream())
                        .filter(open -> open.left() > 0
                                && actor.sheet()
                                        .conditions()
                                        .contains(open.held().condition()))
                        .toList();
    }

    public static int left(Actor actor, ConditionPool.Holds holds) {
        return actor.conditions().isEmpty()
                ? 0
                : (int) Math.min(
                        Integer.MAX_VALUE,
                        of(actor, holds).stream().mapToLong(Open::left).sum());
    }

    public static int temporaryHitPoints(Actor actor) {
        return left(actor, ConditionPool.Holds.TEMPORARY_HIT_POINTS);
    }

    /** The percent chance that one creature picks a decoy instead of another. Someone who cannot see it is not fooled. */
    public static int decoyChance(Actor by, Actor target) {
        long decoys = left(target, ConditionPool.Holds.DECOYS);
        return decoys == 0 || by.sidesWith(target) || CurrentSituation.isUnseen(by, target)
                ? 0
                : (int) (100 * decoys / (decoys + 1));
    }
}
