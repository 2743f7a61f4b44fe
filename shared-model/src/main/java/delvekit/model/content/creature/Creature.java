package delvekit.model.content.creature;

import delvekit.model.content.Ability;
import delvekit.model.content.Alignment;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.content.Save;
import delvekit.model.content.Size;
import delvekit.model.content.Skill;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.item.LootTable;
import delvekit.model.content.magic.Action;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.rule.NaturalAttack;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** A hero, bystander or monster. Only inputs are stored; the rules derive the rest. */
@RecordBuilder
public record Creature(
        String name,

        @Doc("A hero takes the highest roll of its first Hit Die.")
        Role role,

        @Doc("The picture inside its ring.") Ref<Picture> token,

        @Doc(label = "One of a crowd", value = "Each that you place on a map gets a face of its own.")
        boolean crowd,

        Alignment alignment,

        @Doc(label = "Challenge rating", value = "Sets the experience for beating it. 0 works it out from its levels.")
        @Range(min = 0, max = 99, step = 0.5)
        double challenge,

        @Doc("Before the race's adjustments. 0 is none at all.")
        Abilities abilities,

        @Doc(label = "Raised abilities", value = "One point for every four levels.")
        List<Ability> raises,

        @Doc("Gives its size, speed and inborn traits.") Ref<Race> race,

        @Doc("For a creature with no race.") Body body,

        @Doc("Class levels. A monster's Hit Dice are levels in its type, such as Giant.") @Default("[{}]")
        List<Levels> levels,

        @Doc(label = "Hit Dice", style = Doc.Style.FOLDED) HitDice hitDice,

        @Doc(label = "When advanced", value = "The sizes that it grows to, as it is given more Hit Dice.")
        List<Growth> growth,

        @Required List<Ref<CreatureTemplate>> templates,
        @Range(min = 0, max = 99) int naturalArmor,

        @Doc("Worn and wielded. It attacks with the first weapon that reaches.") @Required
        List<Ref<Item>> equipment,

        @Doc("A second weapon, for a full attack with both.")
        Ref<Item> offHand,

        @Doc("Claws, bites and the like.") List<NaturalAttack> naturalAttacks,
        List<Pick> feats,

        @Doc("Its classes' choices, and its special qualities.") @Required
        List<Ref<Trait>> traits,

        List<Ranks> skills,

        @Doc("It casts these from the spell slots that its classes give.") @Required
        List<Ref<Spell>> spells,

        @Doc(
                "For a class that prepares: one line for each slot. Slots left over are shared among the spells that it knows.")
        @Required
        List<Ref<Spell>> prepared,

        @Doc(label = "Special rules", value = "Rules that hold for this creature alone.")
        List<Rule> rules,

        @Doc("It may use these. The party finds what is left; a hero's go into the party's pack.")
        List<ItemStack> loot,

        @Doc(unit = "gp") @Range(min = 0, max = 1_000_000, step = 10)
        int gold,

        @Doc(label = "Loot table", value = "Rolled for its body, besides what it carries.")
        Ref<LootTable> treasure,

        @Doc(label = "Rolled", unit = "times", value = "2 for double treasure.") @Default("1") @Range(min = 1, max = 9)
        int hoards,

        @Doc("Where it lives, such as Cold hills.") String environment,

        Ref<Behaviour> behaviour,

        @Doc(label = "Spell list", value = "Tried in order, before anything is scored.")
        List<ListedSpell> spellList,

        @Doc(label = "Later phases", value = "It begins in phase 1. The first of these is phase 2.")
        List<BossPhase> phases,

        @Doc(label = "On opportunities", value = "A manoeuvre to use in place of an attack of opportunity.")
        Ref<Action> onOpportunity,

        @Doc("Where a published number differs from what the rules derive.")
        List<Adjustment> adjustments,

        @Doc(label = "Not modelled", value = "What a pasted stat block had that has no effect here.")
        List<String> unmodelled,

        @Doc(style = Doc.Style.PROSE) String description)
        implements ForwardDeclared.Creature, Named, CreatureBuilder.With {
    public enum Role {
        MONSTER,
        NPC,
        HERO
    }

    public record Levels(
            @Doc(label = "Class") @Required Ref<CharacterClass> in,

            @Doc(label = "Levels") @Default("1") @Range(min = 1, max = 200)
            int count) {}

    /** How its Hit Dice differ from the usual for its monster type. */
    @RecordBuilder
    public record HitDice(
            @Doc(unit = "sides", value = "0 is the type's own.") @Range(min = 0, max = 20)
            int sides,

            @Doc(label = "Divided by", value = "2 for half a die.") @Default("1") @Range(min = 1, max = 16)
            int divisor,

            Grade fortitude,
            Grade reflex,
            Grade will)
            implements CreatureHitDiceBuilder.With {
        public Grade of(Save save) {
            return switch (save) {
                case FORTITUDE -> fortitude;
                case REFLEX -> reflex;
                case WILL -> will;
            };
        }
    }

    public record Growth(
            @Doc(label = "From", unit = "Hit Dice") @Default("8") @Range(min = 1, max = 200)
            int from,

            @Default("large") Size size) {}

    public enum Grade {
        USUAL,
        GOOD,
        POOR
    }

    public record Pick(
            @Required Ref<Feat> feat,

            @Doc("For a feat that needs one: a word of the attack's name, such as longsword or bite.")
            String weapon,

            @Doc("It takes no slot and needs no prerequisites.")
            boolean bonus) {}

    public record Ranks(
            @Required Ref<Skill> skill,
            @Default("1") @Range(min = 1, max = 99) int ranks) {}

    public record Adjustment(
            PublishedStat stat,
            @Range(min = -9999, max = 9999) int amount,
            @Doc("For attack and damage: which attack.") String attack) {}

    @RecordBuilder
    public record Abilities(
            @Default("10") @Range(min = 0, max = 99) int strength,
            @Default("10") @Range(min = 0, max = 99) int dexterity,
            @Default("10") @Range(min = 0, max = 99) int constitution,
            @Default("10") @Range(min = 0, max = 99) int intelligence,
            @Default("10") @Range(min = 0, max = 99) int wisdom,
            @Default("10") @Range(min = 0, max = 99) int charisma)
            implements CreatureAbilitiesBuilder.With {
        public static Abilities of(ToIntFunction<Ability> scores) {
            int[] all = Arrays.stream(Ability.values())
                    .mapToInt(ability -> Math.max(0, Math.min(99, scores.applyAsInt(ability))))
                    .toArray();
            return new Abilities(all[0], all[1], all[2], all[3], all[4], all[5]);
        }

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
