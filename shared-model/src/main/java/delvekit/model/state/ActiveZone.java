package delvekit.model.state;

import delvekit.model.content.DamageType;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;

/**
 * A zone that is in play.
 *
 * @param from where its caster stood, which gives it its heading
 * @param spell what made it, if a spell did
 * @param age rounds since it was cast
 */
public record ActiveZone(
        Ref<Zone> zone,
        String caster,
        @Default("0,0") Square from,
        @Default("0,0") Square at,
        int level,
        int difficulty,
        DamageType energy,
        int age,
        int rounds,
        Ref<Spell> spell) {
    public ActiveZone older(int by) {
        return new ActiveZone(zone, caster, from, at, level, difficulty, energy, age + by, rounds, spell);
    }
}
