package delvekit.model.rules.combat;

import delvekit.model.content.Circumstance;
import delvekit.model.content.magic.Action;
import delvekit.model.content.rule.RuleTrigger;
import delvekit.model.content.rule.TriggeredActionRule;
import delvekit.model.content.rule.TriggeredEffectsRule;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Targeting;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import java.util.Comparator;
import java.util.Optional;

/** Sets off the rules that wait for a moment. */
public final class RuleDispatcher {
    private RuleDispatcher() {}

    /** @param other whom the effects fall on: the other party, or else the owner */
    public static void fire(Resolution resolution, Actor owner, Situation now, RuleTrigger moment, Actor other) {
        if (owner.isDead() && moment != RuleTrigger.DEATH) {
            return;
        }
        for (GrantedRule<TriggeredEffectsRule> grant : now.holding(TriggeredEffectsRule.class)) {
            TriggeredEffectsRule trigger = grant.rule();
            String key = grant.source() + " " + Words.id(moment);
            if (trigger.on() == moment
                    && (!other.isDead() || moment == RuleTrigger.KILL || moment == RuleTrigger.DEATH)
                    && goesOff(resolution, owner, key, trigger.chance())) {
                owner.tallies().set(Tally.Sort.COOLDOWN, key, trigger.cooldown());
                if (trigger.chance() < 100 || trigger.cooldown() > 0) {
                    resolution.emit(new Incident.RuleTriggered(owner.id(), grant.source()));
                }
                EffectSource source = EffectSource.inborn(
                        owner, grant.source(), resolution.fresh(owner, "trigger " + grant.source()), grant.level());
                resolution.react(() -> Activation.direct(
                        resolution,
                        now.in(Circumstance.TURNED_ASIDE) ? source.plus(Circumstance.TURNED_ASIDE) : source,
                        other,
                        trigger.effects()));
            }
        }
        for (GrantedRule<TriggeredActionRule> grant : now.holding(TriggeredActionRule.class)) {
            Ref<Action> ref = grant.rule().action().narrow();
            resolution
                    .world()
                    .module()
                    .find(Kind.ACTION, ref)
                    .filter(action -> grant.rule().on() == moment
                            && goesOff(resolution, owner, ref.id(), grant.rule().chance()))
                    .ifPresent(action -> {
                        EffectSource source = EffectSource.of(resolution.world(), owner, ref, action, grant.level());
                        Optional<Actor> target = !other.equals(owner)
                                        || !action.aim().isAimed()
                                ? Optional.of(other)
                                : resolution.world().fighters().stream()
                                        .filter(foe -> owner.opposes(foe)
                                                && Targeting.refusal(resolution.world(), source, action, foe.at())
                                                        .isEmpty())
                                        .min(Comparator.comparingInt(
                                                foe -> foe.area().feetTo(owner.area())));
                        target.filter(found -> !Targeting.of(resolution.world(), source, action, found.at())
                                        .targets()
                                        .isEmpty())
                                .ifPresent(found -> {
                                    ActionSpending.countUse(resolution, source, ref, action);
                                    resolution.react(() -> new Activation(resolution, source, Optional.empty())
                                            .land(action, found.at()));
                                });
                    });
        }
    }

    private static boolean goesOff(Resolution resolution, Actor owner, String key, int chance) {
        return !owner.tallies().has(Tally.Sort.COOLDOWN, key)
                && (chance >= 100 || resolution.die(owner, resolution.fresh(owner, "chance " + key), 100) <= chance);
    }
}
