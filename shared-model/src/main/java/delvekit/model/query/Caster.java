package delvekit.model.query;

import delvekit.model.content.Ability;
import delvekit.model.content.creature.CharacterClass;
import delvekit.model.core.Ref;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.Spellcasting;

/**
 * What a spell is cast with.
 *
 * @param in unset for a spell-like ability or an item
 * @param ability sets its difficulty
 * @param arcane armor may spoil it
 */
public record Caster(Ref<CharacterClass> in, int level, Ability ability, int spellLevel, boolean arcane) {
    static Caster of(ClassLevels with, int spellLevel) {
        return new Caster(
                with.ref(),
                Spellcasting.casterLevel(with),
                with.in().casting().ability(),
                spellLevel,
                with.in().casting().arcane());
    }
}
