package delvekit.model.content;

import delvekit.model.core.Formula;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

/** One way to attack. */
public record Weapon(
        @Default("1d6") Formula damage,
        DamageType damageType,

        @Doc(label = "Threat from", value = "The lowest d20 that threatens a critical hit.")
        @Default("20")
        @Range(min = 2, max = 20)
        int threat,

        @Doc(label = "Critical", unit = "times") @Default("2") @Range(min = 1, max = 6)
        int multiplier,

        @Doc(unit = "feet", value = "0 for melee. Each full increment costs 2 from the attack roll.")
        @Range(min = 0, max = 500, step = 5)
        int rangeIncrement,

        @Doc("Adds one and a half times Strength in melee.") boolean twoHanded,

        @Doc("Strength makes no difference to its damage, as with a crossbow.")
        boolean mechanical,

        @Doc("Attacks with Dexterity when that is better.") boolean finesse,

        @Doc("Added to attack and damage.") @Range(min = 0, max = 10)
        int enhancement) {
    public boolean ranged() {
        return rangeIncrement > 0;
    }
}
