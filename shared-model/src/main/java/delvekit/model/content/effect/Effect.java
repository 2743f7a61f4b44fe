package delvekit.model.content.effect;

import delvekit.model.content.EntryNames;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.core.Ref;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The vocabulary of what happens once: from a spell, an action, an item, a trigger or the ground. */
public sealed interface Effect
        permits DamageEffect,
                HealEffect,
                InflictEffect,
                CureEffect,
                CureAllEffect,
                AbilityDamageEffect,
                LifeAndDeathEffect,
                AttackEffect,
                ManoeuvreEffect,
                SavingThrowEffect,
                TouchAttackEffect,
                ConditionalEffect,
                ChanceEffect,
                TableEffect,
                OnSelfEffect,
                ContestEffect,
                SkillCheckEffect,
                HitDiceLimitEffect,
                ConjureZoneEffect,
                SummonEffect,
                TeleportEffect,
                DispelEffect,
                HurlEffect,
                AbilityCheckEffect,
                BurstEffect,
                RepeatEffect,
                ChoiceEffect,
                CreatureChoiceEffect,
                AmountChoiceEffect,
                SpendChargesEffect,
                RestoreAbilityEffect,
                AnimateEffect,
                SplitEffect,
                CastEffect,
                SpellChoiceEffect,
                SlotEffect,
                ReleaseEffect,
                DismissEffect,
                RuinEffect,
                SteerZoneEffect,
                SmashEffect,
                WorldEffect,
                TravelEffect {
    void apply(EffectContext context);

    /** Apart from the effects that it holds. */
    Intent intent(Predicate<Ref<ForwardDeclared.Condition>> harmful);

    String describe(EntryNames names);

    /** The effects that it holds. */
    default List<Effect> effects() {
        return List.of();
    }

    /** Those that it holds for when the others do not happen. */
    default List<Effect> otherwise() {
        return List.of();
    }

    /** Whether it belongs to the place aimed at, and so happens once however many targets there are. */
    default boolean isOnce() {
        return false;
    }

    default boolean isChoice() {
        return this instanceof ChoiceEffect
                || this instanceof CreatureChoiceEffect
                || this instanceof AmountChoiceEffect
                || this instanceof SpellChoiceEffect;
    }

    static String describe(List<Effect> effects, EntryNames names) {
        return effects.isEmpty()
                ? "nothing"
                : effects.stream().map(effect -> effect.describe(names)).collect(Collectors.joining(", and "));
    }

    /** Some effects, and all that they hold. */
    static Stream<Effect> all(List<Effect> effects) {
        return flattened(effects).stream();
    }

    static List<Effect> flattened(List<Effect> effects) {
        List<Effect> all = new ArrayList<>();
        gather(effects, all);
        return all;
    }

    private static void gather(List<Effect> effects, List<Effect> into) {
        for (int i = 0; i < effects.size(); i++) {
            into.add(effects.get(i));
            gather(effects.get(i).effects(), into);
            gather(effects.get(i).otherwise(), into);
        }
    }
}
