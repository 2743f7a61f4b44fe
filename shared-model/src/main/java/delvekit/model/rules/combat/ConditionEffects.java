package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Condition;
import delvekit.model.content.magic.ConditionTrigger;
import delvekit.model.core.Ref;
import delvekit.model.query.EffectSource;
import delvekit.model.rules.Resolution;
import delvekit.model.schema.Schema;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.CastingChoices;
import delvekit.model.world.Actor;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs what a condition sets off as it begins or ends. */
final class ConditionEffects {
    private ConditionEffects() {}

    /** A trigger that waits for several of these moments goes off once. */
    static void fire(
            Resolution resolution,
            Actor bearer,
            ActiveCondition held,
            Condition condition,
            List<ConditionTrigger.On> moments) {
        for (ConditionTrigger trigger : condition.triggers()) {
            if (!Collections.disjoint(trigger.on(), moments)) {
                Actor maker = resolution.world().actor(held.source()).orElse(bearer);
                EffectSource source = new EffectSource(
                        maker,
                        condition.shownName(),
                        resolution.fresh(maker, "condition " + held.condition()),
                        held.casterLevel(),
                        Sum.of(condition.shownName(), held.difficulty()),
                        new Situation.Deed(
                                condition.name(),
                                Ref.none(),
                                Ref.none(),
                                condition.keywords(),
                                CastingChoices.PLAIN.withEnergy(held.energy()),
                                0,
                                held.rounds(),
                                0),
                        held.magical() ? Set.of(Circumstance.CASTING) : Set.of(),
                        false);
                resolution.react(() -> {
                    if (trigger.radius() == 0) {
                        Activation.direct(resolution, source, bearer, trigger.effects());
                    } else {
                        new Activation(resolution, source, Optional.empty())
                                .reach(burst(condition, trigger), bearer.at());
                    }
                });
            }
        }
    }

    private static Action burst(Condition condition, ConditionTrigger trigger) {
        return Schema.defaults(Action.class)
                .withName(condition.name())
                .withAim(trigger.aim())
                .withEffects(trigger.effects())
                .withKeywords(condition.keywords())
                .withVisual(trigger.visual());
    }
}
