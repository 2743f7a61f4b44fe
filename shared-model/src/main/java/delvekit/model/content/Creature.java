package delvekit.model.content;

import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import java.util.List;

/** A hero, bystander or monster. Only inputs are stored; the rules derive the rest. */
public record Creature(
        String name,

        @Doc("The picture inside its ring.") Ref<Picture> token,
        @Doc("Before the race's adjustments.") Abilities abilities,

        @Doc("Gives its size, speed and inborn traits. With none it is Medium and walks 30 feet.")
        Ref<Race> race,

        @Doc("Class levels. A monster's Hit Dice are levels in its type, such as Giant.") @Default("[{}]")
        List<Levels> levels,

        @Doc("Heroes and champions take the highest roll of their first Hit Die.")
        boolean heroic,

        @Range(min = 0, max = 60) int naturalArmor,

        @Doc("Worn and wielded. It attacks with the first weapon that reaches.") @Required
        List<Ref<Item>> equipment,

        @Doc("Claws, bites and the like.") List<NaturalAttack> naturalAttacks,
        @Required List<Ref<Feat>> feats,

        @Doc("It casts these from the spell slots that its class gives.") @Required
        List<Ref<Spell>> spells,

        @Doc(label = "Special rules", value = "Rules that hold for this creature alone.")
        List<Rule> rules,

        @Doc(style = Doc.Style.PROSE) String description)
        implements Named {

    public record Levels(
            @Doc(label = "Class") @Required Ref<CharacterClass> in,

            @Doc(label = "Levels") @Default("1") @Range(min = 1, max = 60)
            int count) {}

    public record NaturalAttack(@Default("Claw") String name, Weapon weapon) {}

    public record Abilities(
            @Default("10") @Range(min = 1, max = 99) int strength,
            @Default("10") @Range(min = 1, max = 99) int dexterity,
            @Default("10") @Range(min = 1, max = 99) int constitution,
            @Default("10") @Range(min = 1, max = 99) int intelligence,
            @Default("10") @Range(min = 1, max = 99) int wisdom,
            @Default("10") @Range(min = 1, max = 99) int charisma) {
        public int score(Ability ability) {
            return switch (ability) {
                case STRENGTH -> strength;
                case DEXTERITY -> dexterity;
                case CONSTITUTION -> constitution;
                case INTELLIGENCE -> intelligence;
                case WISDOM -> wisdom;
                case CHARISMA -> charisma;
            };
        }
    }
}
