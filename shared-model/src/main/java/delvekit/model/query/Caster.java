package delvekit.model.query;

import delvekit.model.content.Ability;
import delvekit.model.content.Circumstance;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.core.Ref;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.Spellcasting;
import java.util.Set;

/**
 * What a spell is cast with.
 *
 * @param in unset for a spell-like ability or an item
 * @param ability sets its difficulty, unless that is stated
 * @param arcane armor may spoil it
 * @param how what is special about a spell that is granted
 * @param difficulty 0 for the usual
 */
public record Caster(
        Ref<CharacterClass> in,
        int level,
        Ability ability,
        int spellLevel,
        boolean arcane,
        Set<Circumstance> how,
        int difficulty) {
    static Caster of(ClassLevels with, int spellLevel) {
        boolean arcane = with.in().casting().arcane();
        return new Caster(
                with.ref(),
                Spellcasting.casterLevel(with),
                with.in().casting().ability(),
                spellLevel,
                arcane,
                arcane ? Set.of(Circumstance.ARCANE) : Set.of(),
                0);
    }
}
