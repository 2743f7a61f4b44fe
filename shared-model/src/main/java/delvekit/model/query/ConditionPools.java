package delvekit.model.query;

import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.core.Lists;
import delvekit.model.module.Kind;
import delvekit.model.state.ActiveCondition;
import delvekit.model.world.Actor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
        List<Open> open = new ArrayList<>();
        for (int place = 0; place < all.size(); place++) {
            ActiveCondition held = all.get(place);
            Condition condition = actor.sheet()
                    .module()
                    .find(Kind.CONDITION, held.condition())
                    .orElse(null);
            if (condition != null
                    && condition.pool().holds() == holds
                    && actor.sheet().conditions().contains(held.condition())) {
                open.add(new Open(
                        place,
                        held,
                        condition,
                        held.pool()
                                .orElseGet(() -> actor.sheet()
                                        .atRest()
                                        .value(condition.pool().size(), held.casterLevel()))));
            }
        }
        return Lists.where(open, each -> each.left() > 0);
    }

    public static int left(Actor actor, ConditionPool.Holds holds) {
        long left = 0;
        for (Open open : of(actor, holds)) {
            left += open.left();
        }
        return (int) Math.min(Integer.MAX_VALUE, left);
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
