package delvekit.model.content.rule;

import delvekit.model.content.requirement.Requirement;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** An attack that is part of a creature, and cannot be taken from it. */
@RecordBuilder
public record NaturalAttack(
        @Default("Claw") String name,

        @Doc(label = "How many") @Default("1") @Range(min = 1, max = 20)
        int count,

        @Doc(
                "Secondary is at -5 with half Strength. A weapon gains attacks with skill. Alone is never part of a routine, and an extra is never anything else.")
        Role role,

        @Doc(label = "All at once", value = "It strikes with every one of them even after moving, as a hydra does.")
        boolean together,

        @Doc(label = "Only when", value = "For an extra, such as a rake.")
        Requirement when,

        @Doc(unit = "feet", value = "0 is the creature's own.") @Range(min = 0, max = 120, step = 5)
        int reach,

        @Doc(style = Doc.Style.FOLDED) Weapon weapon,
        @Range(min = 0, max = 10) int enhancement,

        @Doc("Rules for this attack alone, such as poison on a hit.")
        List<Rule> rules)
        implements NaturalAttackBuilder.With {
    public enum Role {
        PRIMARY,
        SECONDARY,
        WEAPON,
        ALONE,
        UNARMED,
        EXTRA
    }
}
