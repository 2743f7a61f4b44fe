package delvekit.model.content.magic;

import delvekit.model.content.ActionCost;
import delvekit.model.content.DamageType;
import delvekit.model.content.ForwardDeclared;
import delvekit.model.content.Keyword;
import delvekit.model.content.Picture;
import delvekit.model.content.Published;
import delvekit.model.content.area.Aim;
import delvekit.model.content.effect.DamageEffect;
import delvekit.model.content.effect.Effect;
import delvekit.model.content.visual.SpellLook;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A spell or psionic power: where it reaches, what it does and how it looks. */
@RecordBuilder
public record Spell(
        String name,
        @Default("1") @Range(min = 0, max = 9) int level,

        @Doc(unit = "feet", value = "0 is touch.") @Default("25 + casterLevel / 2 * 5")
        Formula range,

        Aim aim,

        @Doc(
                "A straight projectile stops at the first obstacle, and takes effect there. A homing one needs only a clear path.")
        Flight flight,

        SpellLook visual,
        @Doc("What happens to each target.") List<Effect> effects,
        @Doc(label = "Takes") @Default("standard") ActionCost cost,

        @Doc(
                label = "Rounds to cast",
                value = "With 1 or more it lands at the start of a later turn, and a wound before then may spoil it.")
        @Range(min = 0, max = 14_400)
        int rounds,

        @Doc("Who may learn it.") List<Listing> classes,
        @Required List<Ref<Keyword>> keywords,

        @Doc(value = "More power points may be spent on it. Its formulas call them augment.")
        boolean augments,

        @Doc(label = "Those add to its difficulty") @Default("augment / 2")
        Formula augmentedDifficulty,

        @Doc(label = "Ignores resistance", value = "Spell resistance does not stop it.")
        boolean irresistible,

        @Doc(
                label = "Asks for an energy",
                value = "For a condition that guards against the chosen energy. Damage of that type always asks.")
        boolean asksEnergy,

        @Doc(label = "Needs no gestures", value = "Armor does not spoil it, and it can be cast in a grapple.")
        boolean still,

        @Doc(label = "Needs no words", value = "Silence does not stop it.")
        boolean silent,

        Ref<Picture> icon,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc(value = Published.DIFFERENCES, style = Doc.Style.PROSE)
        String differences)
        implements Published, ForwardDeclared.Spell, Usable, SpellBuilder.With {
    public record Listing(
            @Doc(label = "Class") @Required Ref<ForwardDeclared.CharacterClass> in,

            @Doc(label = "Levels later", value = "Below 0 for a class that learns it sooner.") @Range(min = -9, max = 9)
            int later) {}

    public boolean lists(Ref<? extends ForwardDeclared.CharacterClass> in) {
        return classes.stream().anyMatch(listing -> listing.in().equals(in));
    }

    public int levelFor(Ref<? extends ForwardDeclared.CharacterClass> in) {
        return Math.max(
                0,
                Math.min(
                        9,
                        level
                                + classes.stream()
                                        .filter(listing -> listing.in().equals(in))
                                        .mapToInt(Listing::later)
                                        .findFirst()
                                        .orElse(0)));
    }

    /** Whether its caster chooses among the five energies. */
    public boolean choosesEnergy() {
        return asksEnergy
                || Effect.all(effects)
                        .anyMatch(effect -> effect instanceof DamageEffect damage
                                && damage.damageType() == DamageType.CHOSEN_ENERGY);
    }

    @Override
    public boolean resistible() {
        return !irresistible;
    }

    /** What beginning it takes of a turn. */
    public ActionCost castingTime() {
        return rounds() > 0 ? ActionCost.FULL_ROUND : cost();
    }

    /** For a spell of some level. */
    public static int lowestCasterLevel(int level) {
        return Math.max(1, 2 * level - 1);
    }
}
