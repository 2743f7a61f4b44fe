package delvekit.model.content;

import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

/** How the computer plays a creature. Each weight scales the worth of one kind of option. */
public record Behaviour(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,
        @Default("1") @Range(min = 0, max = 5, step = 0.1) double melee,
        @Default("1") @Range(min = 0, max = 5, step = 0.1) double ranged,

        @Doc("Spells and special actions against enemies.") @Default("1") @Range(min = 0, max = 5, step = 0.1)
        double magic,

        @Doc("Healing and helping its own side.") @Default("1") @Range(min = 0, max = 5, step = 0.1)
        double support,

        @Default("1") @Range(min = 0, max = 5, step = 0.1) double manoeuvres,

        @Doc("How much it minds provoking attacks of opportunity.") @Default("1") @Range(min = 0, max = 5, step = 0.1)
        double caution)
        implements Named {}
