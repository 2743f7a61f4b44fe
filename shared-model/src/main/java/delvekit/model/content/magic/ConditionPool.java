package delvekit.model.content.magic;

import delvekit.model.content.DamageType;
import delvekit.model.core.Formula;
import delvekit.model.core.Words;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import java.util.List;
import java.util.stream.Collectors;

/** A number that a condition is given when it begins, and that is used up while it lasts. */
public record ConditionPool(
        Holds holds,

        @Doc("Rolled when the condition begins.") @Default("10")
        Formula size,

        @Doc("For absorbed damage. With none, it absorbs every type.")
        List<DamageType> against,

        @Doc(label = "Outlasts it", value = "The condition goes on when the pool is empty.")
        boolean outlasts) {
    /** A limit on damage reduction is on that of the condition's own rules. A decoy is gone once it is hit. Effects and interceptions spend charges. */
    public enum Holds {
        NOTHING,
        TEMPORARY_HIT_POINTS,
        ABSORBED_DAMAGE,
        LIMIT_ON_DAMAGE_REDUCTION,
        DECOYS,
        CHARGES
    }

    public boolean exists() {
        return holds != Holds.NOTHING;
    }

    /** @param chosen the energy that its caster chose */
    public List<DamageType> against(DamageType chosen) {
        return against.stream()
                .map(type -> type == DamageType.CHOSEN_ENERGY ? chosen : type)
                .toList();
    }

    public String describe() {
        String types = against.stream().map(type -> Words.plain(type) + " ").collect(Collectors.joining("or "));
        String what = switch (holds) {
            case NOTHING -> "Holds nothing";
            case TEMPORARY_HIT_POINTS -> "Gives " + size.inWords() + " temporary hit points";
            case ABSORBED_DAMAGE -> "Absorbs " + size.inWords() + " points of " + types + "damage";
            case LIMIT_ON_DAMAGE_REDUCTION -> "Its damage reduction stops " + size.inWords() + " points in all";
            case CHARGES -> "Holds " + size.inWords() + " charges";
            case DECOYS -> "Gives " + size.inWords() + " decoys, which attacks and spells may strike instead";
        };
        return what + (outlasts ? "." : ", and then ends.");
    }
}
