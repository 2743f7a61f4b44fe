package delvekit.model.rules.combat;

import delvekit.model.content.Moment;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionTrigger;
import delvekit.model.core.Ref;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Occasion;
import delvekit.model.rules.Resolution;
import delvekit.model.state.ActiveCondition;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Runs what a condition sets off on its bearer. */
final class ConditionEffects {
    private ConditionEffects() {}

    /** For a moment in its bearer's life. */
    static void fire(Resolution resolution, Occasion occasion, List<ActiveCondition> conditions) {
        Actor bearer = occasion.owner();
        for (ActiveCondition held : conditions) {
            CurrentSituation.condition(resolution.world(), held)
                    .filter(condition -> !condition.triggers().isEmpty()
                            && bearer.sheet().conditions().contains(held.condition()))
                    .ifPresent(condition -> fire(
                            resolution,
                            bearer,
                            held,
                            condition,
                            List.of(occasion.moment()),
                            () -> occasion.now().get().deed().damage()));
        }
    }

    /** Ends the oldest of one condition, and turns what it held for its running out on a creature. */
    static void release(Resolution resolution, Actor bearer, Ref<?> ref, Actor target) {
        World world = resolution.world();
        bearer.conditions().stream()
                .filter(held -> held.condition().equals(ref))
                .findFirst()
                .ifPresent(held -> {
                    int[] ended = {0};
                    new ConditionTracker(resolution, bearer)
                            .change(each -> Optional.of(each).filter(unused -> !each.equals(held) || ended[0]++ > 0));
                    EffectSource source = EffectSource.of(
                            world,
                            bearer,
                            held,
                            world.module().shownName(Condition.class, held.condition()),
                            resolution.fresh(bearer, "condition " + ref));
                    resolution.react(() -> Activation.direct(resolution, source, target, held.afterwards()));
                });
    }

    /** For moments in its own. A trigger that waits for several of them goes off once. */
    static void fire(
            Resolution resolution, Actor bearer, ActiveCondition held, Condition condition, List<Moment> moments) {
        fire(resolution, bearer, held, condition, moments, () -> 0);
    }

    private static void fire(
            Resolution resolution,
            Actor bearer,
            ActiveCondition held,
            Condition condition,
            List<Moment> moments,
            IntSupplier damage) {
        Stream<List<Effect>> due = condition.triggers().stream()
                .filter(trigger -> !Collections.disjoint(trigger.on(), moments))
                .map(ConditionTrigger::effects);
        Stream.concat(
                        due,
                        Stream.of(held.afterwards())
                                .filter(effects -> !effects.isEmpty() && moments.contains(Moment.RUNNING_OUT)))
                .forEach(effects -> {
                    Actor maker = resolution.world().actor(held.source()).orElse(bearer);
                    EffectSource source = EffectSource.of(
                            resolution.world(),
                            maker,
                            held,
                            condition.shownName(),
                            resolution.fresh(maker, "condition " + held.condition()));
                    resolution.react(() -> Activation.direct(
                            resolution, source.doing(source.deed().withDamage(damage.getAsInt())), bearer, effects));
                });
    }
}
