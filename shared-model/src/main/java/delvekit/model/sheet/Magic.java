package delvekit.model.sheet;

import delvekit.model.content.CharacterClass;
import delvekit.model.content.Spell;
import delvekit.model.content.Stat;
import delvekit.model.core.Sum;
import delvekit.model.core.Words;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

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
                .filter(training -> spell.classes().contains(training.ref()))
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
        return Sum.of(training.in().name() + " " + training.level(), table.getAsInt())
                .plus(
                        Words.label(casting.ability()),
                        spellLevel > 0 && modifier >= spellLevel ? (modifier - spellLevel) / 4 + 1 : 0);
    }

    public static Sum saveDifficulty(Situation now, Training training, int spellLevel) {
        return Sum.of("base", 10)
                .plus("spell level", spellLevel)
                .plus(Numbers.ability(now, training.in().casting().ability()))
                .plus(now.bonus(Stat.SAVE_DIFFICULTY));
    }
}
