package delvekit.model.rules;

import static java.util.stream.Collectors.joining;

import delvekit.model.content.Creature;
import delvekit.model.content.Save;
import delvekit.model.core.Sum;
import delvekit.model.core.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A creature's derived numbers, as the editor and the command line show them. */
public final class StatBlock {
    /** @param key its name in the command line's JSON */
    public record Row(String key, String label, Sum sum, boolean bonus) {
        public String value() {
            return bonus ? Words.signed(sum.total()) : Integer.toString(sum.total());
        }
    }

    private StatBlock() {}

    public static List<Row> rows(Sheet sheet) {
        Stream<Row> main = Stream.of(
                new Row("hitPoints", "Hit points", sheet.hitPoints(), false),
                new Row("initiative", "Initiative", sheet.initiative(), true),
                new Row("speed", "Speed", sheet.speed(), false),
                new Row("armorClass", "Armor class", sheet.armorClass(Sheet.Defence.FULL), false),
                new Row("touch", "Touch", sheet.armorClass(Sheet.Defence.TOUCH), false),
                new Row("flatFooted", "Flat-footed", sheet.armorClass(Sheet.Defence.FLAT_FOOTED), false),
                new Row("baseAttack", "Base attack", Sum.of("levels", sheet.baseAttack()), true),
                new Row("grapple", "Grapple", sheet.grapple(), true));
        return Stream.concat(
                        main,
                        Arrays.stream(Save.values())
                                .map(save -> new Row(Words.id(save), Words.label(save), sheet.save(save), true)))
                .toList();
    }

    public static String title(Sheet sheet) {
        return Words.label(sheet.size()) + " "
                + sheet.classes().stream()
                        .map(training -> training.in().name() + " " + training.level())
                        .collect(joining(" / "));
    }

    public static String attack(Sheet sheet, Creature.NaturalAttack attack) {
        int bonus = sheet.damageBonus(attack.weapon(), false).total();
        return attack.name() + " "
                + Words.signed(sheet.attackBonus(attack.weapon(), false).total())
                + (attack.weapon().ranged() ? " ranged (" : " melee (")
                + attack.weapon().damage() + (bonus == 0 ? "" : Words.signed(bonus)) + ")";
    }
}
