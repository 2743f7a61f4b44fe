package delvekit.model.sheet;

import delvekit.model.content.Ability;
import delvekit.model.content.CharacterClass;
import delvekit.model.content.Circumstance;
import delvekit.model.content.Creature;
import delvekit.model.content.Spell;
import delvekit.model.content.Stat;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.state.Casting;
import delvekit.model.text.SumTerm;
import delvekit.model.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A creature's spell slots, caster levels and save difficulties. */
public final class Magic {
    public static final int HIGHEST_LEVEL = 9;

    private Magic() {}

    public static List<Training> casters(Sheet sheet) {
        return sheet.classes().stream()
                .filter(training -> !training.in().casting().slots().isEmpty())
                .toList();
    }

    /** In its best class; 0 for a creature that casts no spells. */
    public static int casterLevel(Sheet sheet) {
        return casters(sheet).stream().mapToInt(Magic::casterLevel).max().orElse(0);
    }

    public static int casterLevel(Training training) {
        return training.in().casting().halfLevel() ? training.level() / 2 : training.level();
    }

    /** The classes that it could cast a spell with, best first. A spell on none of their lists was overruled in, and any will do. */
    public static List<Training> sources(Sheet sheet, Spell spell) {
        List<Training> listed = casters(sheet).stream()
                .filter(training -> spell.lists(training.ref()))
                .toList();
        return (listed.isEmpty() ? casters(sheet) : listed)
                .stream()
                        .sorted(Comparator.comparingInt(training -> -casterLevel(training)))
                        .toList();
    }

    /** Spells a day of one level, with those that a high ability adds. */
    public static Sum slots(Sheet sheet, Training training, int spellLevel) {
        CharacterClass.Casting casting = training.in().casting();
        OptionalInt table = casting.perDay(training.level(), spellLevel);
        int modifier = sheet.modifier(casting.ability());
        if (table.isEmpty() || sheet.score(casting.ability()).total() < 10 + spellLevel) {
            return Sum.NOTHING;
        }
        return Sum.of(Text.concat(training.in().shownName(), " ", training.level()), table.getAsInt())
                .plus(
                        Text.label(casting.ability()),
                        spellLevel > 0 && modifier >= spellLevel ? (modifier - spellLevel) / 4 + 1 : 0);
    }

    /** A spell's level for one class of this creature, whose feats may change it. */
    public static int level(Sheet sheet, Ref<Spell> ref, Spell spell, Training training) {
        return Math.max(
                0,
                spell.levelFor(training.ref())
                        + sheet.atRest()
                                .doing(Situation.Deed.of(ref, spell, Casting.PLAIN))
                                .plus(Circumstance.CASTING, true)
                                .bonus(Stat.SPELL_LEVEL)
                                .total());
    }

    public static Sum points(Sheet sheet, Training training) {
        CharacterClass.Casting casting = training.in().casting();
        return casting.points().isEmpty()
                ? Sum.NOTHING
                : Sum.of(
                                Text.concat(training.in().shownName(), " ", training.level()),
                                casting.points()
                                        .get(Math.min(
                                                        training.level(),
                                                        casting.points().size())
                                                - 1))
                        .plus(
                                Text.label(casting.ability()),
                                Math.max(0, sheet.modifier(casting.ability())) * training.level() / 2);
    }

    /** The spell in each slot of a level: those that were asked for, then those known in turn. A level with no spell known holds the next best. */
    public static List<Ref<Spell>> prepared(Sheet sheet, Training training, int slotLevel) {
        return sheet.preparations().computeIfAbsent(List.of(training.ref(), slotLevel), unused -> {
            Creature creature = sheet.creature();
            ToIntFunction<Ref<Spell>> levelOf = ref -> sheet.module()
                    .find(Kind.SPELL, ref)
                    .filter(spell -> sources(sheet, spell).contains(training))
                    .map(spell -> level(sheet, ref, spell, training))
                    .filter(level -> level <= slotLevel)
                    .orElse(-1);
            int best = creature.spells().stream().mapToInt(levelOf).max().orElse(-1);
            List<Ref<Spell>> known = creature.spells().stream()
                    .filter(ref -> best >= 0 && levelOf.applyAsInt(ref) == best)
                    .toList();
            return known.isEmpty()
                    ? List.of()
                    : Stream.concat(
                                    creature.prepared().stream().filter(known::contains),
                                    IntStream.iterate(0, i -> i + 1).mapToObj(i -> known.get(i % known.size())))
                            .limit(slots(sheet, training, slotLevel).total())
                            .toList();
        });
    }

    public static Sum saveDifficulty(Situation now, Training training, int spellLevel) {
        return saveDifficulty(now, training.in().casting().ability(), spellLevel);
    }

    public static Sum saveDifficulty(Situation now, Ability ability, int spellLevel) {
        return Sum.of(SumTerm.BASE, 10)
                .plus(SumTerm.SPELL_LEVEL, spellLevel)
                .plus(Numbers.ability(now, ability))
                .plus(now.bonus(Stat.SAVE_DIFFICULTY));
    }
}
