package delvekit.model.rules.combat;

import delvekit.model.content.DamageQuality;
import delvekit.model.content.DamageType;
import delvekit.model.content.magic.ConditionPool;
import delvekit.model.core.Ref;
import delvekit.model.query.ConditionPools;
import delvekit.model.query.DamageMitigation;
import delvekit.model.query.Harm;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Uses up the pools of one creature's conditions. Ending those that are then empty is left to the caller. */
record PoolSpending(Resolution resolution, Actor actor) {
    /** What is left of damage after absorption, and then the creature's other defences. */
    Sum defend(Sum amount, Harm harm) {
        DamageType type = harm.type();
        Optional<Set<DamageQuality>> blow = harm.blow();
        // Damage reduction may ask who is striking, and how.
        Situation now = blow.isPresent() ? harm.met().get() : actor.sheet().atRest();
        Sum left = amount.atLeast(0);
        for (ConditionPools.Open open : ConditionPools.of(actor, ConditionPool.Holds.ABSORBED_DAMAGE)) {
            List<DamageType> against =
                    open.condition().pool().against(open.held().energy());
            if ((against.isEmpty() || against.contains(type)) && !DamageMitigation.isImmune(actor.sheet(), type)) {
                left = left.plus(open.condition().shownName(), -spend(open, left.total()));
            }
        }
        List<ConditionPools.Open> limited = ConditionPools.of(actor, ConditionPool.Holds.LIMIT_ON_DAMAGE_REDUCTION);
        Map<Text, Integer> limits = new HashMap<>();
        limited.forEach(open -> limits.merge(open.condition().shownName(), open.left(), Math::max));
        Sum dealt = DamageMitigation.reduced(now, left, type, blow, limits);
        int stopped = -dealt.terms().stream()
                .filter(term -> term.label().equals(SumTerm.DAMAGE_REDUCTION))
                .mapToInt(Sum.Term::amount)
                .sum();
        limited.stream()
                .filter(open -> DamageMitigation.reduction(
                                now, type, blow, limits, open.condition().shownName()::equals)
                        >= stopped)
                .findFirst()
                .ifPresent(open -> spend(open, stopped));
        return dealt;
    }

    /** What is left of damage after temporary hit points. */
    Sum cushion(Sum dealt) {
        int taken = 0;
        for (ConditionPools.Open open : ConditionPools.of(actor, ConditionPool.Holds.TEMPORARY_HIT_POINTS)) {
            taken += spend(open, dealt.total() - taken);
        }
        return dealt.plus(SumTerm.TEMPORARY_HIT_POINTS, -taken);
    }

    /** Rolls for whether another creature has picked one of its decoys. */
    boolean fools(Actor by) {
        int chance = ConditionPools.decoyChance(by, actor);
        return chance > 0 && resolution.die(by, resolution.fresh(by, "decoy"), 100) <= chance;
    }

    void loseDecoy() {
        ConditionPools.of(actor, ConditionPool.Holds.DECOYS).stream()
                .findFirst()
                .ifPresent(open -> spend(open, 1));
        resolution.emit(new Incident.DecoyStruck(actor.id(), true));
        new ConditionTracker(resolution, actor).endEmptied();
    }

    void spend(Ref<?> condition, int amount) {
        Stream.of(ConditionPool.Holds.values())
                .flatMap(holds -> ConditionPools.of(actor, holds).stream())
                .filter(open -> open.held().condition().equals(condition))
                .findFirst()
                .ifPresent(open -> spend(open, amount));
        new ConditionTracker(resolution, actor).endEmptied();
    }

    private int spend(ConditionPools.Open open, int wanted) {
        int taken = Math.min(open.left(), wanted);
        if (taken > 0) {
            actor.setConditions(open.less(actor, taken));
        }
        return taken;
    }
}
