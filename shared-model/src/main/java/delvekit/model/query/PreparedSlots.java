package delvekit.model.query;

import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Ref;
import delvekit.model.sheet.ClassLevels;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.sheet.SpellsKnown;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The slots of one level in which a caster prepares spells, with what is in each. */
public record PreparedSlots(Actor caster, ClassLevels with, int level) {
    public static List<PreparedSlots> of(Actor caster) {
        return Spellcasting.casters(caster.sheet()).stream()
                .filter(with -> with.in().casting().style() == CharacterClass.Style.PREPARED)
                .flatMap(with -> IntStream.rangeClosed(0, Spellcasting.HIGHEST_LEVEL)
                        .mapToObj(level -> new PreparedSlots(caster, with, level)))
                .filter(slots -> slots.size() > 0)
                .toList();
    }

    public int size() {
        return Spellcasting.openSlots(caster.sheet(), with, level);
    }

    /** Empty where it knows no spell that would fit. */
    public List<Ref<Spell>> spells() {
        return Spellcasting.prepared(caster.sheet(), with, level);
    }

    /** Of the slots that hold one spell, the first are used first. Those given up for another spell are taken from the end. */
    public boolean isSpent(int slot) {
        List<Ref<Spell>> spells = spells();
        String key = with.ref() + " " + level + " ";
        IntPredicate cast = each -> each < spells.size()
                && Collections.frequency(spells.subList(0, each), spells.get(each))
                        < caster.tallies().get(Tally.Sort.SLOTS, key + spells.get(each));
        long otherwise = caster.tallies().sum(Tally.Sort.SLOTS, key)
                - IntStream.range(0, size()).filter(cast).count();
        return cast.test(slot)
                || IntStream.range(slot + 1, size()).filter(cast.negate()).count() < otherwise;
    }

    public boolean takes(Ref<Spell> ref, Spell spell) {
        return Spellcasting.level(caster.sheet(), ref, spell, with) == level
                && Spellcasting.sources(caster.sheet(), spell).contains(with)
                && SpellsKnown.knows(caster.sheet(), ref, spell);
    }
}
