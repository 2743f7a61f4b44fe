package delvekit.model.rules.combat;

import delvekit.model.content.Moment;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.query.Occasion;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.state.ActiveCondition;
import delvekit.model.world.Actor;
import java.util.List;

/** Tells everything that waits for a moment that it has come: rules, then conditions, then zones, and then scripts. */
public final class Hooks {
    private Hooks() {}

    public static void after(Resolution resolution, Moment moment, Actor owner) {
        after(resolution, Occasion.alone(resolution.world(), moment, owner));
    }

    public static void after(Resolution resolution, Occasion occasion) {
        after(resolution, occasion, occasion.owner().conditions());
    }

    /** @param earlier its owner's conditions from before the deed, since one that the deed has given does not end with it */
    static void after(Resolution resolution, Occasion occasion, List<ActiveCondition> earlier) {
        Actor owner = occasion.owner();
        Moment moment = occasion.moment();
        // The dead have lost the conditions whose rules they died under.
        if (moment == Moment.DEATH) {
            RuleDispatcher.fire(resolution, occasion);
        } else if (!owner.isDead() && occasion.isAwaited()) {
            List<ActiveCondition> before = owner.conditions();
            RuleDispatcher.fire(resolution, occasion);
            ConditionEffects.fire(resolution, occasion, before);

            List<ActiveCondition> fresh = Lists.without(
                    owner.conditions(),
                    held -> Lists.any(earlier, old -> old.condition().equals(held.condition())));
            new ConditionTracker(resolution, owner)
                    .end((held, condition) -> condition.endsOn().contains(moment) && !fresh.contains(held));
        }
        if (moment == Moment.TURN_START || moment == Moment.TURN_END) {
            ZoneEffects.strike(resolution, owner, moment);
        }
        if (moment == Moment.DEATH || (moment == Moment.TAKING_DAMAGE && !owner.isDead())) {
            ScriptQueue.fire(
                    resolution,
                    moment == Moment.DEATH ? ScriptTrigger.KILLED : ScriptTrigger.WOUNDED,
                    resolution.striker().or(resolution.world()::current).orElse(owner),
                    owner.placed());
        }
    }
}
