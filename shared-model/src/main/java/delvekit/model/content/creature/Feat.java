package delvekit.model.content.creature;

import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Named;
import delvekit.model.content.Published;
import delvekit.model.content.magic.Spell;
import delvekit.model.content.requirement.Requirement;
import delvekit.model.content.rule.Rule;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A knack that a creature has learned. */
@RecordBuilder
public record Feat(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        List<Requirement> prerequisites,

        @Doc(
                label = "For one choice",
                value =
                        "Its rules hold for one chosen weapon or special attack, or for one of the spells or keywords below.")
        boolean perWeapon,

        @Doc(label = "Keywords to choose from", value = "Such as the schools of magic.") @Required
        List<Ref<Keyword>> schools,

        @Doc(label = "Spells to choose from") @Required List<Ref<Spell>> spells,

        @Doc(
                unit = "levels",
                value = "Above 0, its rules hold only for spells that are cast with it, from a slot this much higher.")
        @Range(min = 0, max = 9)
        int metamagic,

        @Doc("It may be taken more than once.") boolean repeatable,

        @Doc("The lists of bonus feats that it is on.") @Required
        List<Ref<Keyword>> keywords,

        @Doc(
                label = "Lets a hero make",
                value =
                        "It pays half the price, and a twenty-fifth of it in experience. Each rest does 1,000 gp of the work.")
        List<Craft> makes,

        List<Rule> rules,

        @Doc(value = Published.DIFFERENCES, style = Doc.Style.PROSE)
        String differences)
        implements FeatBuilder.With, Published, ForwardDeclared.Feat, Named {
    public enum Craft {
        SCROLLS,
        POTIONS,
        WANDS,
        ARMS_AND_ARMOR,
        RINGS,
        WONDROUS_ITEMS
    }
}
