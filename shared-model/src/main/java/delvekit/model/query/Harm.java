package delvekit.model.query;

import delvekit.model.content.DamageQuality;
import delvekit.model.content.DamageType;
import delvekit.model.content.Moment;
import delvekit.model.sheet.Situation;
import delvekit.model.sheet.Sum;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Damage on its way to a creature.
 *
 * @param blow what it counts as against damage reduction; empty for damage which that does not touch
 * @param nonlethal it can knock out, but never kill
 * @param met its victim, facing whoever deals it
 */
public record Harm(
        Sum amount,
        DamageType type,
        Optional<Set<DamageQuality>> blow,
        Optional<Actor> by,
        boolean nonlethal,
        Supplier<Situation> met) {
    /** From nobody, as a fall is. */
    public static Harm plain(World world, Actor victim, Sum amount, DamageType type) {
        return new Harm(
                amount, type, Optional.empty(), Optional.empty(), false, () -> CurrentSituation.of(world, victim));
    }

    public Occasion befalling(Actor victim, int damage) {
        return new Occasion(Moment.TAKING_DAMAGE, victim, by, met)
                .about(deed -> deed.withDamage(damage).withType(Optional.of(type)));
    }
}
