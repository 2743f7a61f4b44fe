package delvekit.model.content.item;

import delvekit.model.content.Keyword;
import delvekit.model.content.Named;
import delvekit.model.content.Published;
import delvekit.model.content.rule.Rule;
import delvekit.model.content.rule.Weapon;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/** Magic on an item, or its material. On a weapon or ammunition, its rules hold only for attacks made with that. */
@RecordBuilder
public record Enchantment(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(label = "Priced as a bonus of", value = "Added to the item's enhancement, for its price alone.")
        @Range(min = 0, max = 10)
        int bonus,

        @Doc(label = "And adds", unit = "gp") @Range(min = 0, max = 1_000_000, step = 100)
        int price,

        @Doc(
                label = "Not magic",
                value = "A material, which holds even where magic does not. Its price covers masterwork.")
        boolean mundane,

        @Required List<Ref<Keyword>> keywords,

        @Doc("In their formulas, itemBonus is the armor's whole bonus, or the weapon's enhancement.")
        List<Rule> rules,

        @Doc(label = "Changes the item", style = Doc.Style.FOLDED)
        Changes changes,

        @Doc(value = Published.DIFFERENCES, style = Doc.Style.PROSE)
        String differences)
        implements Named, Published, EnchantmentBuilder.With {
    public record Changes(
            @Doc(label = "Can be thrown", unit = "feet", value = "The range increment that a melee weapon gains.")
            @Range(min = 0, max = 100, step = 5)
            int thrown,

            @Doc(label = "More Dexterity") @Range(min = 0, max = 10)
            int dexterity,

            @Doc(label = "Less check penalty") @Range(min = 0, max = 20)
            int penalty,

            @Doc(label = "Less spell failure", unit = "percent") @Range(min = 0, max = 100, step = 5)
            int spellFailure,

            @Doc(label = "No longer slows") boolean light,
            @Doc(label = "Leaves the hand free") boolean strapped,
            @Doc(label = "Counts in any form") boolean wild,

            @Doc(label = "No longer counts as", value = "Such as metal.") @Required
            List<Ref<Keyword>> without) {}

    public Item applyTo(Item item) {
        Item.Armor armor = item.armor();
        Stream<Weapon> thrown = item.attacks().stream()
                .filter(weapon ->
                        changes.thrown() > 0 && item.attacks().stream().noneMatch(Weapon::ranged))
                .limit(1)
                .map(weapon -> weapon.withRangeIncrement(changes.thrown())
                        .withLaunch(Weapon.Launch.THROWN)
                        .withReach(false));
        return item.withAttacks(Lists.both(item.attacks(), thrown.toList()))
                .withKeywords(Lists.without(item.keywords(), changes.without()::contains))
                .withArmor(armor.withDexterity(armor.dexterity() + changes.dexterity())
                        .withPenalty(Math.max(0, armor.penalty() - changes.penalty()))
                        .withSpellFailure(Math.max(0, armor.spellFailure() - changes.spellFailure()))
                        .withSlows(armor.slows() && !changes.light())
                        .withStrapped(armor.strapped() || changes.strapped())
                        .withWild(armor.wild() || changes.wild()));
    }
}
