package delvekit.model.ai;

import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.effect.AnimateEffect;
import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.HealEffect;
import delvekit.model.content.effect.Intent;
import delvekit.model.content.effect.LifeAndDeathEffect;
import delvekit.model.content.effect.ManoeuvreEffect;
import delvekit.model.content.effect.SummonEffect;
import delvekit.model.core.IdentityKey;
import delvekit.model.module.GameModule;
import delvekit.model.query.Intents;
import delvekit.model.state.Tally;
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
                () -> read(
                        Intents.of(module, effects),
                        Intents.withSpells(module, effects).toList()));
    }

    private static EffectProfile read(Intents intents, List<Effect> all) {
        List<ManoeuvreEffect.Move> moves = all.stream()
                .filter(ManoeuvreEffect.class::isInstance)
                .map(effect -> ((ManoeuvreEffect) effect).move())
                .toList();
        boolean frees = moves.contains(ManoeuvreEffect.Move.BREAK_FREE) || moves.contains(ManoeuvreEffect.Move.PICK_UP);
        boolean boon = intents.has(Intent.HELPS);
        return new EffectProfile(
                intents.has(Intent.HARMS) || intents.has(Intent.LIFTS),
                boon || intents.has(Intent.MENDS) || intents.has(Intent.LIFTS),
                !boon,
                any(all, HealEffect.class)
                        || all.contains(new LifeAndDeathEffect(LifeAndDeathEffect.Outcome.STOPS_BLEEDING)),
                any(all, SummonEffect.class, AnimateEffect.class),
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
                || friend.tallies().any(Tally.Sort.ABILITY_DAMAGE)
                || (heals
                        && friend.hitPoints() * 100
                                < friend.maxHitPoints() * behaviour.habits().healBelow());
    }

    /** Whether a touch is worth walking up for. */
    boolean walksUp() {
        return harms || heals;
    }
}
