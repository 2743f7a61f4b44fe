package delvekit.model.content;

import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;

/** Something that a creature gets better at by ranks. Actions and scripts can check any skill. */
public record Skill(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        @Default("dexterity") Ability ability,
        @Doc(label = "Armor hinders it") boolean hindered,

        @Doc(
                label = "Used for",
                value = "What the rules check it for by themselves. Of two for one use, the better counts.")
        Use use)
        implements Named {
    public enum Use {
        NOTHING_BY_ITSELF,
        NOTICING,
        SNEAKING,
        TUMBLING,
        CONCENTRATING,
        ESCAPING,
        SWIMMING,
        CATCHING_A_LEDGE,
        LANDING,
        SEARCHING,
        PICKING_LOCKS,
        DISARMING,
        KNOWING_CREATURES
    }
}
