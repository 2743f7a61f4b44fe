package delvekit.model.state;

import delvekit.model.content.DamageType;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * A zone that is in play.
 *
 * @param from where its caster stood, which gives it its heading
 * @param age rounds since it was cast
 * @param rounds 0 for one that lasts until something ends it
 * @param spell what made it, if a spell did
 * @param bearer the creature that it follows, if any
 * @param squares all that it covers, where it was drawn or has lost some; otherwise none, and its shapes say
 */
@RecordBuilder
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
        Ref<Spell> spell,
        String bearer,
        List<Square> squares,
        List<Dent> dents)
        implements ActiveZoneBuilder.With {
    /** Damage to one square of it. */
    public record Dent(@Default("0,0") Square at, int damage) {}

    public ActiveZone older(int by) {
        return withAge((int) Math.min(Integer.MAX_VALUE - 1, (long) age + by));
    }

    public ActiveZone moved(Square by) {
        return withFrom(from.plus(by))
                .withAt(at.plus(by))
                .withSquares(squares.stream().map(by::plus).toList())
                .withDents(List.of());
    }

    /** Whether one casting made both, so that they are resisted and dispelled together. */
    public boolean isCastWith(ActiveZone other) {
        return spell.isSet()
                && spell.equals(other.spell)
                && caster.equals(other.caster)
                && at.equals(other.at)
                && age == other.age;
    }
}
