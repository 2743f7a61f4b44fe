package delvekit.model.query;

import delvekit.model.content.effect.Effect;
import delvekit.model.content.effect.Intent;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.IdentityKey;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What some effects are for, all told. */
public record Intents(Set<Intent> all) {
    public static Intents of(GameModule module, List<Effect> effects) {
        return module.derive(
                new IdentityKey(effects, Intents.class),
                Intents.class,
                () -> new Intents(Effect.all(effects)
                        .map(effect -> effect.intent(ref -> module.find(Kind.CONDITION, ref)
                                .filter(Condition::harmful)
                                .isPresent()))
                        .collect(Collectors.toUnmodifiableSet())));
    }

    public boolean has(Intent intent) {
        return all.contains(intent);
    }

    /** It could do nothing but harm. */
    public boolean onlyHarms() {
        return has(Intent.HARMS) && !has(Intent.MENDS) && !has(Intent.HELPS);
    }
}
