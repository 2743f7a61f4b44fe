package delvekit.model.rules;

import delvekit.model.content.Condition;
import delvekit.model.content.DamageType;
import delvekit.model.content.Effect;
import delvekit.model.content.Impact;
import delvekit.model.content.Save;
import delvekit.model.content.Side;
import delvekit.model.content.Subject;
import delvekit.model.content.Weapon;
import delvekit.model.core.Formula;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Sum;
import delvekit.model.module.Kind;
import delvekit.model.state.ActorState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Effects landing on one target, with real dice. */
final class Strike implements Impact {
    private static final Weapon RAY =
            new Weapon(Formula.parse("0"), DamageType.FORCE, 20, 1, 1, false, false, false, 0);

    /**
     * Where effects come from.
     *
     * @param purpose keys the dice: strikes with the same purpose share their damage rolls, as a burst's targets do
     */
    record Source(Actor actor, String name, String purpose, int casterLevel, int spellLevel) {}

    private final Play play;
    private final Source source;
    private final Actor target;
    private final Map<String, Integer> counts = new HashMap<>();
    private boolean halved;

    Strike(Play play, Source source, Actor target) {
        this.play = play;
        this.source = source;
        this.target = target;
    }

    @Override
    public Subject target() {
        return target.subject();
    }

    @Override
    public void damage(Formula amount, DamageType type) {
        Sum rolled = roll(amount);
        antagonise();
        play.wound(target, halved ? rolled.plus("halved", rolled.total() / 2 - rolled.total()) : rolled, type);
    }

    @Override
    public void heal(Formula amount) {
        if (target.isDown() && !target.isHero()) {
            return;
        }
        Sum rolled = roll(amount);
        int missing = target.maxHitPoints() - target.hitPoints();
        Sum healed = rolled.plus("not needed", Math.max(0, Math.min(missing, rolled.total())) - rolled.total());
        target.setWounds(missing - healed.total());
        play.emit(new Event.Healed(target.id(), healed, target.hitPoints()));
    }

    @Override
    public void inflict(Ref<Condition> ref, Formula rounds) {
        int duration = halved || target.isDown() ? 0 : roll(rounds).total();
        play.world()
                .module()
                .find(Kind.CONDITION, ref)
                .filter(unused -> duration > 0)
                .ifPresent(condition -> {
                    if (condition.harmful()) {
                        antagonise();
                    }
                    target.setConditions(Lists.plus(
                            Lists.without(
                                    target.conditions(),
                                    held -> held.condition().equals(ref)),
                            new ActorState.Affliction(
                                    ref, duration, source.actor().id(), source.casterLevel())));
                    play.keepStanding(target);
                    play.emit(new Event.ConditionChanged(target.id(), condition, true));
                });
    }

    @Override
    public void cure(Ref<Condition> condition) {
        play.changeConditions(
                target,
                held -> Optional.of(held).filter(kept -> !kept.condition().equals(condition)));
    }

    @Override
    public void unlessSaved(Save save, boolean half, List<Effect> effects) {
        if (target.isDown()) {
            return;
        }
        Sum roll = play.d20(target, purpose("save"), target.sheet().save(save));
        Sum difficulty = source.actor().sheet().saveDifficulty(source.spellLevel());
        boolean passed = Weapons.succeeds(roll, difficulty);
        play.emit(new Event.SaveRolled(target.id(), save, roll, difficulty, passed));
        play.alert(target);
        if (!passed || half) {
            boolean before = halved;
            halved |= passed;
            apply(effects);
            halved = before;
        }
    }

    @Override
    public void onTouch(List<Effect> effects) {
        if (target.isDown()) {
            return;
        }
        boolean offGuard = play.world().isOffGuard(target);
        Sum roll = play.d20(
                source.actor(),
                purpose("touch " + target.id()),
                source.actor().sheet().attackBonus(RAY, offGuard));
        Sum armorClass = target.sheet().armorClass(true, offGuard);
        boolean hit = Weapons.succeeds(roll, armorClass);
        play.emit(new Event.Attacked(
                source.actor().id(),
                target.id(),
                source.name(),
                Event.Attacked.Reach.SPELL,
                hit ? Event.Attacked.Result.HIT : Event.Attacked.Result.MISS,
                roll,
                armorClass));
        play.alert(target);
        if (hit) {
            apply(effects);
        }
    }

    private void antagonise() {
        play.alert(target);
        if (source.actor().isHero() && target.side() == Side.NEUTRAL) {
            target.provoke();
        }
    }

    private Sum roll(Formula formula) {
        return play.roll(source.actor(), purpose(formula.toString()), formula, source.casterLevel());
    }

    private String purpose(String what) {
        return source.purpose() + "/" + what + "/" + counts.merge(what, 1, Integer::sum);
    }
}
