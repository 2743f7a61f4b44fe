package delvekit.model.ai;

import delvekit.model.content.Ability;
import delvekit.model.content.Condition;
import delvekit.model.content.DamageType;
import delvekit.model.content.Effect;
import delvekit.model.content.Impact;
import delvekit.model.content.Save;
import delvekit.model.content.Spell;
import delvekit.model.content.Subject;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Sheet;
import delvekit.model.rules.Targeting;
import delvekit.model.rules.Weapons;
import delvekit.model.rules.World;
import java.util.List;

/** How much some effects would hurt a creature, in hit points; help counts below zero. It never sees the dice. */
final class Estimate implements Impact {
    /** A condition is worth this share of its bearer's hit points. */
    private static final double CONDITION = 0.25;

    private final World world;
    private final Actor caster;
    private final int spellLevel;
    private final Actor target;
    private double weight = 1;
    private double harm;

    private Estimate(World world, Actor caster, int spellLevel, Actor target) {
        this.world = world;
        this.caster = caster;
        this.spellLevel = spellLevel;
        this.target = target;
    }

    static double of(World world, Actor caster, Spell spell, Actor target) {
        Estimate estimate = new Estimate(world, caster, spell.level(), target);
        estimate.apply(spell.effects());
        return Math.min(estimate.harm, target.hitPoints());
    }

    @Override
    public Subject target() {
        return target.subject();
    }

    @Override
    public void damage(Formula amount, DamageType type) {
        harm += weight * Targeting.average(caster, amount);
    }

    /** Healing is held back until a creature is badly hurt. */
    @Override
    public void heal(Formula amount) {
        harm -= target.hitPoints() * 2 < target.maxHitPoints()
                ? weight * Math.min(target.wounds(), Targeting.average(caster, amount))
                : 0;
    }

    @Override
    public void inflict(Ref<Condition> condition, Formula rounds) {
        harm += target().has(condition) ? 0 : worth(condition);
    }

    @Override
    public void cure(Ref<Condition> condition) {
        harm -= target().has(condition) ? worth(condition) : 0;
    }

    private double worth(Ref<Condition> ref) {
        return world.module()
                .find(Kind.CONDITION, ref)
                .map(condition -> weight * target.hitPoints() * (condition.harmful() ? CONDITION : -CONDITION / 4))
                .orElse(0.0);
    }

    @Override
    public void unlessSaved(Save save, boolean half, List<Effect> effects) {
        double saves = Weapons.chance(
                target.sheet().save(save).total(),
                caster.sheet().saveDifficulty(spellLevel).total());
        weighted(1 - saves * (half ? 0.5 : 1), effects);
    }

    @Override
    public void onTouch(List<Effect> effects) {
        weighted(
                Weapons.chance(
                        caster.sheet().baseAttack() + caster.sheet().modifier(Ability.DEXTERITY),
                        target.sheet().armorClass(Sheet.Defence.TOUCH).total()),
                effects);
    }

    private void weighted(double chance, List<Effect> effects) {
        double before = weight;
        weight *= chance;
        apply(effects);
        weight = before;
    }
}
