package delvekit.model.content;

import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import java.util.List;

/** A class, or a monster type: what each level of it gives. */
public record CharacterClass(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(unit = "sides") @Default("8") @Range(min = 1, max = 20)
        int hitDie,

        @Doc("Good gains +1 each level, average three in four, poor one in two.")
        Progress baseAttack,

        List<Save> goodSaves,

        @Doc("Sets save difficulties and bonus spell slots.") @Default("intelligence")
        Ability castingAbility,

        @Doc("One row for each class level. Leave it empty for a class that casts no spells.")
        List<Slots> spellSlots,

        @Doc("In these rules' formulas, casterLevel is the level in this class.")
        List<Rule> rules)
        implements Named {

    public enum Progress {
        AVERAGE,
        GOOD,
        POOR
    }

    public record Slots(
            @Doc(label = "Per day", value = "Slots of spell level 0, 1, 2 and so on.") @Range(min = 0, max = 99)
            List<Integer> perDay) {}

    public int attackBonus(int level) {
        return switch (baseAttack) {
            case GOOD -> level;
            case AVERAGE -> level * 3 / 4;
            case POOR -> level / 2;
        };
    }

    public int saveBonus(Save save, int level) {
        return goodSaves.contains(save) ? 2 + level / 2 : level / 3;
    }

    /** Past the table's end, its last row holds. */
    public List<Integer> slotsAt(int level) {
        return spellSlots.isEmpty()
                ? List.of()
                : spellSlots.get(Math.min(level, spellSlots.size()) - 1).perDay();
    }
}
