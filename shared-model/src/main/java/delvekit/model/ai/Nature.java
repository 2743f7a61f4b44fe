package delvekit.model.ai;

import delvekit.model.content.Behaviour;
import delvekit.model.content.Condition;
import delvekit.model.content.Effect;
import delvekit.model.content.Working;
import delvekit.model.core.Same;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import java.util.Arrays;
import java.util.List;

/** What some effects are for, told from their data, so that they are not weighed against creatures they could do nothing for.
 * @param mendsOnly all its help is healing or the lifting of conditions */
record Nature(
        boolean harms,
        boolean helps,
        boolean mendsOnly,
        boolean heals,
        boolean summons,
        boolean weapons,
        boolean shoves,
        boolean frees) {
    static Nature of(GameModule module, List<Effect> effects) {
        return module.derive(
                new Same(effects, Nature.class),
                Nature.class,
                () -> read(module, Effect.all(effects).toList()));
    }

    private static Nature read(GameModule module, List<Effect> all) {
        List<Condition> conditions = module.findAll(
                Kind.CONDITION,
                all.stream()
                        .filter(Effect.Inflict.class::isInstance)
                        .map(effect -> ((Effect.Inflict) effect).condition())
                        .toList());
        List<Effect.Manoeuvre.Move> moves = all.stream()
                .filter(Effect.Manoeuvre.class::isInstance)
                .map(effect -> ((Effect.Manoeuvre) effect).move())
                .toList();
        boolean frees =
                moves.contains(Effect.Manoeuvre.Move.BREAK_FREE) || moves.contains(Effect.Manoeuvre.Move.PICK_UP);
        boolean boon =
                frees || conditions.stream().anyMatch(condition -> !condition.harmful()) || any(all, Effect.Fate.class);
        boolean mends = any(all, Effect.Heal.class, Effect.Cure.class, Effect.CureAll.class, Working.Dispel.class);
        boolean harms = conditions.stream().anyMatch(Condition::harmful)
                || (!moves.isEmpty() && !frees)
                || any(
                        all,
                        Effect.Damage.class,
                        Effect.AbilityDamage.class,
                        Effect.Fate.class,
                        Effect.Attack.class,
                        Effect.Cure.class,
                        Working.Dispel.class,
                        Working.Hurl.class);
        return new Nature(
                harms,
                boon || mends,
                !boon,
                any(all, Effect.Heal.class),
                any(all, Working.Summon.class),
                any(all, Effect.Attack.class),
                moves.stream().anyMatch(Effect.Manoeuvre.Move::shoves),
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
