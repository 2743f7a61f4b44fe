package delvekit.model.ai;

import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.effect.AbilityDamageEffect;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.CureAllEffect;
import delvekit.model.content.effect.CureEffect;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.DispelEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.HealEffect;
import delvekit.model.content.effect.HurlEffect;
import delvekit.model.content.effect.InflictEffect;
import delvekit.model.content.effect.LifeAndDeathEffect;
import delvekit.model.content.effect.ManoeuvreEffect;
import delvekit.model.content.effect.SummonEffect;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.IdentityKey;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.world.Actor;
import java.util.Arrays;
import java.util.List;

/** What some effects are for, told from their data, so that they are not weighed against creatures they could do nothing for.
 * @param mendsOnly all its help is healing or the lifting of conditions */
record EffectProfile(
        boolean harms,
        boolean helps,
        boolean mendsOnly,
        boolean heals,
        boolean summons,
        boolean weapons,
        boolean shoves,
        boolean frees) {
    static EffectProfile of(GameModule module, List<Effect> effects) {
        return module.derive(
                new IdentityKey(effects, EffectProfile.class),
                EffectProfile.class,
                () -> read(module, Effect.all(effects).toList()));
    }

    private static EffectProfile read(GameModule module, List<Effect> all) {
        List<Condition> conditions = module.findAll(
                Kind.CONDITION,
                all.stream()
                        .filter(InflictEffect.class::isInstance)
                        .map(effect -> ((InflictEffect) effect).condition())
                        .toList());
        List<ManoeuvreEffect.Move> moves = all.stream()
                .filter(ManoeuvreEffect.class::isInstance)
                .map(effect -> ((ManoeuvreEffect) effect).move())
                .toList();
        boolean frees = moves.contains(ManoeuvreEffect.Move.BREAK_FREE) || moves.contains(ManoeuvreEffect.Move.PICK_UP);
        boolean boon = frees
                || conditions.stream().anyMatch(condition -> !condition.harmful())
                || any(all, LifeAndDeathEffect.class);
        boolean mends = any(all, HealEffect.class, CureEffect.class, CureAllEffect.class, DispelEffect.class);
        boolean harms = conditions.stream().anyMatch(Condition::harmful)
                || (!moves.isEmpty() && !frees)
                || any(
                        all,
                        DamageEffect.class,
                        AbilityDamageEffect.class,
                        LifeAndDeathEffect.class,
                        AttackEffect.class,
                        CureEffect.class,
                        DispelEffect.class,
                        HurlEffect.class);
        return new EffectProfile(
                harms,
                boon || mends,
                !boon,
                any(all, HealEffect.class),
                any(all, SummonEffect.class),
                any(all, AttackEffect.class),
                moves.stream().anyMatch(ManoeuvreEffect.Move::shoves),
                frees);
    }

    private static boolean any(List<Effect> all, Class<?>... types) {
        return all.stream().anyMatch(effect -> Arrays.stream(types).anyMatch(type -> type.isInstance(effect)));
    }

    boolean couldHelp(Actor friend, Behaviour behaviour) {
        return !mendsOnly
                || !friend.conditions().isEmpty()
                || (heals
                        && friend.hitPoints() * 100
                                < friend.maxHitPoints() * behaviour.habits().healBelow());
    }

    /** Whether a touch is worth walking up for. */
    boolean walksUp() {
        return harms || heals;
    }
}
