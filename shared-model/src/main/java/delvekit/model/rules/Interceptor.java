package delvekit.model.rules;

import delvekit.model.content.Save;
import delvekit.model.content.rule.Hook;
import delvekit.model.content.rule.InterceptRule;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Interception;
import delvekit.model.query.Occasion;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import java.util.Optional;

/** Lets rules step in before a moment, and counts what that costs them. */
public final class Interceptor {
    private Interceptor() {}

    /** The response of the first that does. */
    public static Optional<InterceptRule.Response> first(Resolution resolution, Occasion occasion) {
        for (Interception each : Interception.open(occasion)) {
            if (stepsIn(resolution, each)) {
                return Optional.of(each.response());
            }
        }
        return Optional.empty();
    }

    public static boolean stops(Resolution resolution, Occasion occasion) {
        return first(resolution, occasion).isPresent();
    }

    public static boolean stepsIn(Resolution resolution, Interception each) {
        Actor owner = each.occasion().owner();
        if (each.save().filter(save -> isOvercome(resolution, each, save)).isPresent()
                || !goesOff(resolution, owner, each.grant(), each.grant().rule())) {
            return false;
        }
        each.pool().ifPresent(pool -> owner.setConditions(pool.less(owner, each.price())));
        resolution.emit(new Incident.Intercepted(owner.id(), each.grant().source(), each.response()));
        return true;
    }

    private static boolean isOvercome(Resolution resolution, Interception each, Save save) {
        Actor other = each.occasion().other().orElseThrow();
        if (!other.tallies().has(Tally.Sort.RESISTED, each.saveKey())) {
            boolean saved = D20Checks.save(
                    resolution,
                    other,
                    CurrentSituation.of(resolution.world(), other),
                    save,
                    Sum.NOTHING,
                    each.difficulty(),
                    "ward");
            other.tallies().set(Tally.Sort.RESISTED, each.saveKey(), saved ? 2 : 1);
        }
        return other.tallies().get(Tally.Sort.RESISTED, each.saveKey()) == 2;
    }

    /** Rolls a hook's chance, and if that comes up counts a use and starts its cooldown. */
    public static boolean goesOff(Resolution resolution, Actor owner, GrantedRule<?> grant, Hook hook) {
        String key = Occasion.key(grant, hook);
        if (hook.chance() < 100
                && resolution.die(owner, resolution.fresh(owner, "chance " + key), 100) > hook.chance()) {
            return false;
        }
        if (hook.cooldown() > 0) {
            owner.tallies().set(Tally.Sort.COOLDOWN, key, hook.cooldown());
        }
        owner.tallies().add(Tally.Sort.USES, key, hook.uses().isZero() ? 0 : 1);
        return true;
    }
}
