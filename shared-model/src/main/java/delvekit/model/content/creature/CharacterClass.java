package delvekit.model.content.creature;

import delvekit.model.content.Ability;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.content.Save;
import delvekit.model.content.Skill;
import delvekit.model.content.item.Item;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.rule.NaturalAttack;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** A class, or a monster type: what each level of it gives. */
@RecordBuilder
public record CharacterClass(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        Ref<Picture> token,

        @Doc(
                "Nobody begins in a prestige class. A monster type's levels are Hit Dice. It has every skill as a class skill, and is trained with whatever it holds.")
        Sort sort,

        @Doc(unit = "sides") @Default("8") @Range(min = 1, max = 20)
        int hitDie,

        @Doc("Good gains +1 each level, average three in four, poor one in two.")
        Progress baseAttack,

        List<Save> goodSaves,

        @Doc(unit = "a level") @Default("2") @Range(min = 0, max = 12)
        int skillPoints,

        @Doc(label = "Class skills", value = "The most useful first.") @Required
        List<Ref<Skill>> skills,

        List<Requirement> prerequisites,

        @Doc("In their formulas, classLevel is the level in this class.")
        List<Feature> features,

        @Doc("Domains, bonus feats and the like.") List<Choice> choices,
        @Doc(style = Doc.Style.FOLDED) Casting casting,

        @Doc(label = "Challenge a level") @Default("1") @Range(min = 0.1, max = 3, step = 0.05)
        double challenge,

        @Doc(
                label = "Advancing takes",
                unit = "Hit Dice",
                value = "For a monster type: how many more Hit Dice add 1 to a monster's challenge.")
        @Default("4")
        @Range(min = 1, max = 10)
        int diceToAdvance,

        @Doc(
                label = "One Hit Die is",
                value = "A pasted creature of this type with a single Hit Die has a level in this class instead.")
        Ref<CharacterClass> singleDie,

        @Doc(label = "Fill in for me", style = Doc.Style.FOLDED)
        Advice advice)
        implements ForwardDeclared.CharacterClass, Named, CharacterClassBuilder.With {
    public enum Sort {
        ADVENTURER,
        PRESTIGE,
        COMMONFOLK,
        MONSTER_TYPE
    }

    public enum Progress {
        AVERAGE,
        GOOD,
        POOR
    }

    public record Feature(
            @Default("1") @Range(min = 1, max = 60) int level, String name, List<Rule> rules) {}

    public record Choice(
            String name,

            @Doc(label = "At levels", value = "A level that is given twice has two picks.")
            @Default("[1]")
            @Range(min = 1, max = 60)
            List<Integer> levels,

            @Doc("The feats and traits with this keyword are its options.") @Required
            Ref<Keyword> from) {}

    /** A prepared caster fills each slot with one spell beforehand. With power points, the table of slots says only which levels are in reach. */
    public enum Style {
        SPONTANEOUS,
        PREPARED,
        POWER_POINTS
    }

    public enum Knowing {
        THOSE_IT_CHOOSES,
        ITS_WHOLE_LIST,
        THOSE_IN_ITS_BOOK
    }

    @RecordBuilder
    public record Casting(
            @Doc(label = "Casts as", value = "It has that class's spell list, as well as any spells that list it.")
            Ref<CharacterClass> castsAs,

            Style style,

            @Doc(label = "Power points", value = "At each class level.") @Range(min = 0, max = 9999)
            List<Integer> points,

            @Doc("Sets save difficulties and bonus spell slots.") @Default("intelligence")
            Ability ability,

            @Doc(label = "Lowest spell level") @Range(min = 0, max = 1)
            int lowest,

            @Doc(
                    "One more slot of each spell level above 0. It is kept for a domain spell, if the caster has one that fits.")
            boolean domainSlot,

            @Doc("Armor may spoil its spells.") boolean arcane,

            @Doc("Its caster level is half its level.") boolean halfLevel,

            @Doc("One row for each class level. Leave it empty for a class that casts no spells.")
            List<Slots> slots,

            @Doc(
                    label = "Knows",
                    value =
                            "A spell book begins with 3 spells and its owner's bonus, gains 2 with each level, and grows from scrolls.")
            Knowing knows,

            @Doc(
                    label = "Spells known",
                    value =
                            "Of each spell level, with one row for each class level. With neither this nor the next, it knows as many as it has slots.")
            List<Slots> known,

            @Doc(label = "Known in all", value = "At each class level, of whatever spell levels.")
            @Range(min = 0, max = 999)
            List<Integer> knownInAll)
            implements CharacterClassCastingBuilder.With {
        /**
         * With one cell of the table changed. A blank that has slots to its right counts as 0.
         *
         * @param column from that of the lowest spell level
         */
        public Casting withSlot(int classLevel, int column, OptionalInt count) {
            List<Slots> rows = new ArrayList<>(slots.isEmpty() ? List.of(new Slots(List.of())) : slots);
            while (rows.size() < classLevel) {
                rows.add(rows.get(rows.size() - 1));
            }
            List<Integer> row = new ArrayList<>(rows.get(classLevel - 1).perDay());
            while (count.isPresent() && row.size() <= column) {
                row.add(0);
            }
            if (count.isEmpty() && column == row.size() - 1) {
                row.remove(column);
            } else if (column < row.size()) {
                row.set(column, count.orElse(0));
            }
            rows.set(classLevel - 1, new Slots(List.copyOf(row)));
            return withSlots(List.copyOf(rows));
        }

        /** Slots a day before any bonus, or nothing where that spell level is out of reach. Past the table's end, its last row holds. */
        public OptionalInt perDay(int classLevel, int spellLevel) {
            List<Integer> row = slots.isEmpty()
                    ? List.of()
                    : slots.get(Math.min(classLevel, slots.size()) - 1).perDay();
            return spellLevel < lowest || spellLevel - lowest >= row.size()
                    ? OptionalInt.empty()
                    : OptionalInt.of(row.get(spellLevel - lowest) + (domainSlot && spellLevel > 0 ? 1 : 0));
        }
    }

    public record Slots(
            @Doc(label = "Per day", value = "Slots of each spell level, from the lowest up.") @Range(min = 0, max = 99)
            List<Integer> perDay) {}

    /** What a creature of this class is given when the author leaves it to us. */
    public record Advice(
            @Doc("The most important first.") List<Ability> abilities,
            @Required List<Ref<Feat>> feats,

            @Doc("A later item takes the place of an earlier one of its kind.")
            List<Gear> gear,

            Ref<Behaviour> behaviour,
            @Doc("For a Medium monster of this type.") List<NaturalAttack> attacks) {}

    public record Gear(
            @Doc(label = "From level") @Default("1") @Range(min = 1, max = 60)
            int level,

            @Required Ref<Item> item) {}

    public boolean isForHeroes() {
        return sort == Sort.ADVENTURER || sort == Sort.PRESTIGE;
    }

    public boolean isMonsterType() {
        return sort == Sort.MONSTER_TYPE;
    }

    public int attackBonus(int level) {
        return switch (baseAttack) {
            case GOOD -> level;
            case AVERAGE -> level * 3 / 4;
            case POOR -> level / 2;
        };
    }

    public static int saveBonus(boolean good, int level) {
        return good ? 2 + level / 2 : level / 3;
    }
}
