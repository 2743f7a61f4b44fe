package delvekit.model.rules;

import delvekit.model.content.Action;
import delvekit.model.content.Moment;
import delvekit.model.content.Rule;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Kind;
import delvekit.model.sheet.Grant;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Tally;
import java.util.Comparator;
import java.util.Optional;

/** Sets off the rules that wait for a moment. */
final class Triggers {
    private Triggers() {}

    /** @param other whom the effects fall on: the other party, or else the owner */
    static void fire(Play play, Actor owner, Situation now, Moment moment, Actor other) {
        if (owner.isDead() && moment != Moment.DEATH) {
            return;
        }
        for (Grant<Rule.Trigger> grant : now.holding(Rule.Trigger.class)) {
            Rule.Trigger trigger = grant.rule();
            String key = grant.source() + " " + Words.id(moment);
            if (trigger.on() == moment
                    && (!other.isDead() || moment == Moment.KILL || moment == Moment.DEATH)
                    && goesOff(play, owner, key, trigger.chance())) {
                owner.tallies().set(Tally.Sort.COOLDOWN, key, trigger.cooldown());
                if (trigger.chance() < 100 || trigger.cooldown() > 0) {
                    play.emit(new Incident.RuleTriggered(owner.id(), grant.source()));
                }
                play.react(() -> Delivery.direct(
                        play,
                        Source.inborn(
                                owner, grant.source(), play.fresh(owner, "trigger " + grant.source()), grant.level()),
                        other,
                        trigger.effects()));
            }
        }
        for (Grant<Rule.Unleashes> grant : now.holding(Rule.Unleashes.class)) {
            Ref<Action> ref = grant.rule().action().narrow();
            play.world()
                    .module()
                    .find(Kind.ACTION, ref)
                    .filter(action -> grant.rule().on() == moment
                            && goesOff(play, owner, ref.id(), grant.rule().chance()))
                    .ifPresent(action -> {
                        Source source = Source.of(play.world(), owner, ref, action, grant.level());
                        Optional<Actor> target =
                                !other.equals(owner) || !action.aim().isAimed()
                                        ? Optional.of(other)
                                        : play.world().fighters().stream()
                                                .filter(foe -> owner.opposes(foe)
                                                        && Targeting.refusal(play.world(), source, action, foe.at())
                                                                .isEmpty())
                                                .min(Comparator.comparingInt(
                                                        foe -> foe.area().feetTo(owner.area())));
                        target.filter(found -> !Targeting.of(play.world(), source, action, found.at())
                                        .targets()
                                        .isEmpty())
                                .ifPresent(found -> {
                                    ActionSpending.countUse(play, source, ref, action);
                                    play.react(() ->
                                            new Delivery(play, source, Optional.empty()).land(action, found.at()));
                                });
                    });
        }
    }

    private static boolean goesOff(Play play, Actor owner, String key, int chance) {
        return !owner.tallies().has(Tally.Sort.COOLDOWN, key)
                && (chance >= 100 || play.die(owner, play.fresh(owner, "chance " + key), 100) <= chance);
    }
}
