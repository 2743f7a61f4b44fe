package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Moment;
import delvekit.model.content.effect.BurstEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.OnSelfEffect;
import delvekit.model.content.magic.Action;
import delvekit.model.content.rule.TriggeredActionRule;
import delvekit.model.content.rule.TriggeredEffectsRule;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionRules;
import delvekit.model.query.AimRefusal;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Occasion;
import delvekit.model.query.Targeting;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Interceptor;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.CastingChoices;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Sets off the rules that wait for a moment. Their effects fall on the other party, or else on their owner. */
final class RuleDispatcher {
    private RuleDispatcher() {}

    static void fire(Resolution resolution, Occasion occasion) {
        Actor owner = occasion.owner();
        Actor other = occasion.other().orElse(owner);
        Situation now = occasion.now().get();
        for (GrantedRule<TriggeredEffectsRule> grant : now.holding(TriggeredEffectsRule.class)) {
            TriggeredEffectsRule trigger = grant.rule();
            if (occasion.wakes(grant, trigger, now)
                    && (!other.isDead()
                            || occasion.moment() == Moment.KILL
                            || occasion.moment() == Moment.DEATH
                            || reachesPast(trigger.effects()))
                    && Interceptor.goesOff(resolution, owner, grant, trigger)) {
                if (trigger.chance() < 100
                        || trigger.cooldown() > 0
                        || !trigger.uses().isZero()) {
                    resolution.emit(new Incident.RuleTriggered(owner.id(), grant.source()));
                }
                EffectSource source = source(resolution, owner, now, grant);
                resolution.react(() -> Activation.answering(resolution, source, occasion, other, trigger.effects()));
            }
        }
        for (GrantedRule<TriggeredActionRule> grant : now.holding(TriggeredActionRule.class)) {
            Ref<Action> ref = grant.rule().action().narrow();
            resolution
                    .world()
                    .module()
                    .find(Kind.ACTION, ref)
                    .filter(action -> occasion.wakes(grant, grant.rule(), now)
                            && !owner.tallies().has(Tally.Sort.COOLDOWN, action.countedAs(ref))
                            && ActionRules.usesLeft(resolution.world(), owner, ref)
                                            .orElse(1)
                                    > 0
                            && Interceptor.goesOff(resolution, owner, grant, grant.rule()))
                    .ifPresent(action -> unleash(
                            resolution,
                            EffectSource.of(resolution.world(), owner, ref, action, grant.level()),
                            ref,
                            action,
                            other));
        }
    }

    /** Whether they could do anything though the other party has just died. */
    private static boolean reachesPast(List<Effect> effects) {
        return Effect.all(effects).anyMatch(effect -> effect instanceof OnSelfEffect || effect instanceof BurstEffect);
    }

    private static EffectSource source(Resolution resolution, Actor owner, Situation now, GrantedRule<?> grant) {
        Situation.Deed deed = Situation.Deed.NONE
                .withName(grant.source().toString())
                .withDamage(now.deed().damage())
                .withCount(now.deed().count())
                .withSpellLevel(now.deed().spellLevel())
                .withCasting(CurrentSituation.giving(owner, grant)
                        .map(held -> CastingChoices.PLAIN.withEnergy(held.energy()))
                        .orElse(CastingChoices.PLAIN));
        return EffectSource.inborn(
                        owner, grant.source(), resolution.fresh(owner, "trigger " + grant.source()), grant.level())
                .doing(deed)
                .withDifficulty(CurrentSituation.giving(owner, grant)
                        .filter(ActiveCondition::magical)
                        .map(held -> Sum.of(grant.source(), held.difficulty()))
                        .orElseGet(() ->
                                EffectSource.inbornDifficulty(now.doing(deed).plus(Circumstance.ACTING, true))))
                .withHow(
                        now.in(Circumstance.TURNED_ASIDE)
                                ? Set.of(Circumstance.ACTING, Circumstance.TURNED_ASIDE)
                                : Set.of(Circumstance.ACTING));
    }

    private static void unleash(
            Resolution resolution, EffectSource source, Ref<Action> ref, Action action, Actor other) {
        World world = resolution.world();
        Actor owner = source.actor();
        Optional<Actor> target = !other.equals(owner) || !action.aim().isAimed()
                ? Optional.of(other)
                : world.fighters().stream()
                        .filter(foe -> owner.opposes(foe)
                                && AimRefusal.of(world, source, action, foe.at())
                                        .isEmpty())
                        .min(Comparator.comparingInt(foe -> foe.area().feetTo(owner.area())));
        target.filter(found -> !Targeting.of(world, source, action, found.at())
                        .targets()
                        .isEmpty())
                .ifPresent(found -> {
                    ActionSpending.countUse(resolution, source, ref, action);
                    resolution.react(
                            () -> new Activation(resolution, source, Optional.empty()).land(action, found.at()));
                });
    }
}
