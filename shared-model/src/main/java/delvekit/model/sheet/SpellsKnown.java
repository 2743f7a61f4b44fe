package delvekit.model.sheet;

import delvekit.model.content.creature.CharacterClass;
import delvekit.model.content.magic.Spell;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * How many spells a hero may choose as it gains levels. An author may give any number.
 *
 * @param before the hero without the levels that it is choosing for
 */
public record SpellsKnown(CreatureSheet before, CreatureSheet now) {
    public static final int ANY = Integer.MAX_VALUE;

    private static final int FIRST_IN_A_BOOK = 3;
    private static final int ADDED_TO_A_BOOK = 2;

    /** How many more it could choose that are like this one. Below 0 where it has too many. */
    public int left(Spell spell) {
        return Spellcasting.sources(now, spell).stream()
                .findFirst()
                .map(with -> left(with, with.levelOf(spell)))
                .orElse(0);
    }

    private int left(ClassLevels with, int level) {
        CharacterClass.Casting casting = with.in().casting();
        if (casting.knows() == CharacterClass.Knowing.ITS_WHOLE_LIST) {
            return ANY;
        }
        if (casting.knows() == CharacterClass.Knowing.THOSE_IN_ITS_BOOK) {
            return level == 0
                    ? ANY
                    : gained(
                            with,
                            level,
                            each -> ADDED_TO_A_BOOK
                                    + (each > 1
                                            ? 0
                                            : FIRST_IN_A_BOOK
                                                    - ADDED_TO_A_BOOK
                                                    + Math.max(0, now.lastingModifier(casting.ability()))));
        }
        List<Integer> inAll = casting.knownInAll();
        if (!inAll.isEmpty()) {
            IntUnaryOperator total = each -> each == 0 ? 0 : inAll.get(Math.min(each, inAll.size()) - 1);
            return gained(with, level, each -> total.applyAsInt(each) - total.applyAsInt(each - 1));
        }
        return (casting.known().isEmpty() ? casting : casting.withSlots(casting.known()))
                        .perDay(with.level(), level)
                        .orElse(0)
                - count(now.creature().spells(), with, other -> other == level);
    }

    /** Each new class level brings some spells, of any level that could be cast by then. */
    private int gained(ClassLevels with, int level, IntUnaryOperator atLevel) {
        int from = Spellcasting.casters(before).stream()
                .filter(old -> old.ref().equals(with.ref()))
                .mapToInt(ClassLevels::level)
                .sum();
        List<Ref<Spell>> fresh =
                Lists.minus(now.creature().spells(), before.creature().spells());
        int lowest = with.in().casting().knows() == CharacterClass.Knowing.THOSE_IN_ITS_BOOK ? 1 : 0;
        return IntStream.rangeClosed(lowest, level)
                .map(least -> IntStream.rangeClosed(from + 1, with.level())
                                .filter(each -> with.in()
                                        .casting()
                                        .perDay(
                                                each,
                                                Math.max(
                                                        least,
                                                        with.in().casting().lowest()))
                                        .isPresent())
                                .map(atLevel)
                                .sum()
                        - count(fresh, with, other -> other >= least))
                .min()
                .orElse(0);
    }

    private int count(List<Ref<Spell>> spells, ClassLevels with, IntPredicate level) {
        return (int) now.module().findAll(Kind.SPELL, spells).stream()
                .filter(spell -> level.test(with.levelOf(spell))
                        && Spellcasting.sources(now, spell).get(0).ref().equals(with.ref()))
                .count();
    }

    /** Whether a creature could prepare or cast a spell, given a slot. */
    public static boolean knows(CreatureSheet sheet, Ref<Spell> ref, Spell spell) {
        return sheet.creature().spells().contains(ref)
                || Spellcasting.casters(sheet).stream()
                        .anyMatch(with -> with.lists(spell)
                                && Spellcasting.slots(sheet, with, with.levelOf(spell))
                                                .total()
                                        > 0
                                && (with.in().casting().knows() == CharacterClass.Knowing.ITS_WHOLE_LIST
                                        || (with.in().casting().knows() == CharacterClass.Knowing.THOSE_IN_ITS_BOOK
                                                && with.levelOf(spell) == 0)));
    }
}
