package delvekit.model.query;

import delvekit.model.content.Circumstance;
import delvekit.model.content.Moment;
import delvekit.model.content.rule.Hook;
import delvekit.model.core.Words;
import delvekit.model.sheet.AttackBonuses;
import delvekit.model.sheet.GrantedRule;
import delvekit.model.sheet.Situation;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A moment as it comes to one creature. Hooks' tests and formulas are asked of its situation, whose deed holds the particulars: the
 * spell or blow, its damage and its type.
 *
 * @param other the other party, if there is one
 * @param now worked out only if something is waiting for the moment
 * @param swing the attack that felled the other party
 */
public record Occasion(
        Moment moment,
        Actor owner,
        Optional<Actor> other,
        Supplier<Situation> now,
        Optional<AttackBonuses.Swing> swing) {
    public Occasion(Moment moment, Actor owner, Optional<Actor> other, Supplier<Situation> now) {
        this(moment, owner, other, now, Optional.empty());
    }

    public static Occasion alone(World world, Moment moment, Actor owner) {
        return new Occasion(moment, owner, Optional.empty(), () -> CurrentSituation.of(world, owner));
    }

    public static Occasion with(Moment moment, Actor owner, Actor other, Situation now) {
        return new Occasion(moment, owner, Optional.of(other), () -> now);
    }

    /** A spell or action is about to affect a creature. */
    public static Occasion targeted(World world, EffectSource source, Actor target, Set<Circumstance> how) {
        return new Occasion(
                Moment.TARGETED,
                target,
                Optional.of(source.actor()),
                () -> source.met(world, target).plus(how));
    }

    public boolean isAwaited() {
        return owner.cachedStats().awaited().contains(moment);
    }

    public Occasion about(UnaryOperator<Situation.Deed> particulars) {
        return new Occasion(moment, owner, other, () -> {
            Situation plain = now.get();
            return plain.doing(particulars.apply(plain.deed()));
        });
    }

    /** What a hook's cooldown and uses are counted under. */
    public static String key(GrantedRule<?> grant, Hook hook) {
        return grant.source() + " " + Words.id(hook.on());
    }

    /** Whether a hook is for this moment, is not resting, and has uses left. */
    public boolean wakes(GrantedRule<?> grant, Hook hook, Situation situation) {
        if (hook.on() != moment) {
            return false;
        }
        String key = key(grant, hook);
        return !owner.tallies().has(Tally.Sort.COOLDOWN, key)
                && (hook.uses().isZero()
                        || owner.tallies().get(Tally.Sort.USES, key) < situation.value(hook.uses(), grant.level()));
    }
}
