package delvekit.model.content.rule;

import delvekit.model.content.ActionCost;
import delvekit.model.content.DamageType;
import delvekit.model.content.Keyword;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;

/** One way to attack. */
@RecordBuilder
public record Weapon(
        @Doc("An item's is for a Medium wielder, and grows or shrinks with whoever holds it.") @Default("1d6")
        Formula damage,

        DamageType damageType,

        @Doc(label = "Threat from", value = "The lowest d20 that threatens a critical hit.")
        @Default("20")
        @Range(min = 2, max = 20)
        int threat,

        @Doc(label = "Critical", unit = "times") @Default("2") @Range(min = 1, max = 6)
        int multiplier,

        @Doc("A light weapon suits the off hand; two hands add half of Strength again.")
        Grip grip,

        @Doc("Weapon Finesse works with it, though it is not light.")
        boolean finesse,

        @Doc("It reaches twice as far, but not beside its wielder.")
        boolean reach,

        @Doc(label = "Also strikes close", value = "With reach, it strikes beside its wielder too.")
        boolean close,

        @Doc("It needs only to touch.") boolean touch,

        @Doc(unit = "feet", value = "0 for melee. Each full increment costs 2 from the attack roll.")
        @Range(min = 0, max = 500, step = 5)
        int rangeIncrement,

        @Doc(
                "Thrown weapons and composite bows add Strength to damage, a plain bow only a penalty, and a mechanism nothing.")
        Launch launch,

        @Doc(label = "Reloading takes") @Default("free") ActionCost reload,

        @Doc("The category of special ammunition that it can shoot. Plain shot never runs out.")
        Ref<Keyword> ammunition)
        implements WeaponBuilder.With {
    public enum Grip {
        ONE_HANDED,
        LIGHT,
        TWO_HANDED
    }

    public enum Launch {
        THROWN,
        BOW,
        COMPOSITE_BOW,
        MECHANISM
    }

    public boolean ranged() {
        return rangeIncrement > 0;
    }

    /** A sling adds Strength as a thrown weapon does, but has to be loaded. */
    public boolean isThrown() {
        return ranged() && launch == Launch.THROWN && reload == ActionCost.FREE;
    }
}
