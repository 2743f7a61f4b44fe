package delvekit.model.query;

import delvekit.model.content.effect.AttackEffect;
import delvekit.model.content.effect.CastEffect;
import delvekit.model.content.effect.ContestEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.Intent;
import delvekit.model.content.effect.SmashEffect;
import delvekit.model.content.effect.SpellChoiceEffect;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.IdentityKey;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What some effects are for, all told. */
public record Intents(Set<Intent> all, boolean withWeapon, boolean copies) {
    public static Intents of(GameModule module, List<Effect> effects) {
        return module.derive(
                new IdentityKey(effects, Intents.class),
                Intents.class,
                () -> new Intents(
                        withSpells(module, effects)
                                .map(effect -> effect.intent(ref -> module.find(Kind.CONDITION, ref)
                                        .filter(Condition::harmful)
                                        .isPresent()))
                                .collect(Collectors.toUnmodifiableSet()),
                        Effect.all(effects).anyMatch(Intents::needsWeapon),
                        Effect.all(effects).anyMatch(SpellChoiceEffect.class::isInstance)));
    }

    /** With the effects of the spells that they cast. */
    public static Stream<Effect> withSpells(GameModule module, List<Effect> effects) {
        return Effect.all(effects)
                .flatMap(effect -> effect instanceof CastEffect cast
                        ? module.find(Kind.SPELL, cast.spell()).stream().flatMap(spell -> Effect.all(spell.effects()))
                        : Stream.of(effect));
    }

    private static boolean needsWeapon(Effect effect) {
        return effect instanceof AttackEffect
                || effect instanceof SmashEffect
                || (effect instanceof ContestEffect contest
                        && (contest.trial() == ContestEffect.Trial.WEAPONS
                                || contest.trial() == ContestEffect.Trial.BALANCE));
    }

    public boolean has(Intent intent) {
        return all.contains(intent);
    }

    /** It could do nothing but harm. */
    public boolean onlyHarms() {
        return has(Intent.HARMS) && !has(Intent.MENDS) && !has(Intent.HELPS);
    }
}
