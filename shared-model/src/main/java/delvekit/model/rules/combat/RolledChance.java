package delvekit.model.rules.combat;

import delvekit.model.content.Moment;
import delvekit.model.content.Save;
import delvekit.model.core.Formula;
import delvekit.model.query.AttackOdds;
import delvekit.model.query.Chance;
import delvekit.model.query.EffectSource;
import delvekit.model.query.Occasion;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ToIntFunction;

/** Real dice, for one source's effects on one target. */
final class RolledChance implements Chance {
    private final Resolution resolution;
    private final EffectSource source;
    private final Actor user;
    private final Map<String, Integer> counts = new HashMap<>();

    RolledChance(Resolution resolution, EffectSource source) {
        this.resolution = resolution;
        this.source = source;
        user = source.actor();
    }

    /** The same for every target of one burst, which therefore share their damage. */
    String purpose(String what) {
        return source.purpose() + "/" + what + "/" + counts.merge(what, 1, Integer::sum);
    }

    @Override
    public int roll(Situation now, Formula formula, int extraDice, ToIntFunction<Sum> outcome) {
        return outcome.applyAsInt(
                resolution.roll(user, now, purpose(formula.toString()), formula, source.level(), extraDice));
    }

    @Override
    public Sum figure(Situation now, Formula formula, int level) {
        return resolution.roll(user, now, purpose(formula.toString()), formula, level, 0);
    }

    @Override
    public void percent(Actor roller, String purpose, List<Integer> bounds, IntConsumer outcome) {
        int roll = resolution.die(roller, resolution.fresh(roller, purpose), 100);
        outcome.accept((int) bounds.stream().takeWhile(bound -> bound < roll).count());
    }

    @Override
    public void save(Actor target, Situation met, Save save, Sum extra, Sum needed, Consumer<Boolean> passed) {
        boolean saved = D20Checks.save(resolution, target, met, save, extra, needed, source.purpose());
        passed.accept(saved);
        if (!saved) {
            Hooks.after(resolution, Occasion.with(Moment.FAILED_SAVE, target, user, met));
        }
    }

    @Override
    public void attack(AttackOdds odds, Actor target, IntConsumer times) {
        AttackResolver attack = new AttackResolver(resolution, user);
        AttackResolver.Blow blow =
                attack.roll(odds, target, source.close() ? Event.Attacked.Reach.MELEE : Event.Attacked.Reach.SPELL);
        attack.conclude(odds, target);
        times.accept(blow.reflected() ? 0 : blow.times());
        if (blow.times() > 0 && !blow.reflected()) {
            attack.afterHit(odds, target, 0);
        }
    }

    @Override
    public void check(Actor roller, Text what, Sum bonus, Sum needed, Consumer<Boolean> passed) {
        passed.accept(D20Checks.check(resolution, roller, what, bonus, needed));
    }

    @Override
    public void opposed(Text what, Sum bonus, Actor defender, Sum defence, Consumer<Boolean> won) {
        won.accept(D20Checks.opposed(resolution, user, what, bonus, defender, defence));
    }
}
