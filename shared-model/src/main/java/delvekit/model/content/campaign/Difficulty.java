package delvekit.model.content.campaign;

import delvekit.model.content.Named;
import delvekit.model.content.magic.Condition;
import delvekit.model.core.Ref;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;

/** A setting that players may choose, to make every fight easier or harder. */
public record Difficulty(
        String name,
        @Doc(style = Doc.Style.PROSE) String description,

        @Doc("Players see the difficulties in this order, the lowest first.") @Range(min = -99, max = 99)
        int rank,

        @Doc(label = "Enemies are", value = "Each has this condition for as long as a fight lasts.")
        Ref<Condition> enemies,

        @Doc(label = "Heroes are") Ref<Condition> heroes)
        implements Named {}
