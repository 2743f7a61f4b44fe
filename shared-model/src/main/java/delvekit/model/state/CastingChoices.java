package delvekit.model.state;

import delvekit.model.content.DamageType;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.creature.Feat;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * What a caster chooses about one cast, besides where it goes.
 *
 * @param others further squares: more targets, the corners of a line, or where a target is sent
 * @param option the id or name of what it picks, where it has a choice; empty for the usual
 * @param augment power points spent beyond the usual
 */
@RecordBuilder
public record CastingChoices(
        List<Square> others,
        @Default("fire") DamageType energy,
        List<Ref<Feat>> metamagic,
        @Range(min = 0, max = 99) int augment,
        String option)
        implements CastingChoicesBuilder.With {
    public static final CastingChoices PLAIN = new CastingChoices(List.of(), DamageType.FIRE, List.of(), 0, "");

    /** A spell that takes rounds, and is not yet finished. It is cast with a class, or else as an entry of a spell list. */
    public record Pending(
            Ref<Spell> spell,
            @Default("0,0") Square aim,
            CastingChoices how,
            Ref<CharacterClass> with,
            String listed,
            int rounds) {
        public Pending aRoundOn() {
            return new Pending(spell, aim, how, with, listed, rounds - 1);
        }
    }

    @SuppressWarnings("ReferenceEquality") // It nearly always is the very one, and a record is slow to compare.
    public boolean isPlain() {
        return this == PLAIN || equals(PLAIN);
    }
}
