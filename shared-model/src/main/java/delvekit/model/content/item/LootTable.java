package delvekit.model.content.item;

import delvekit.model.content.Named;
import delvekit.model.core.Formula;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import java.util.List;

/** Treasure that is rolled for a container or a body. The same game always rolls the same for the same one. */
public record LootTable(
        String name,

        @Doc(unit = "gp", value = "Such as 3d6*10.") @Default("0")
        Formula gold,

        @Doc("How many times one of the finds is drawn, by weight.") @Default("1")
        Formula draws,

        List<Find> finds)
        implements Named {
    public record Find(
            @Default("1") @Range(min = 1, max = 100) int weight,

            @Doc("With no item and no table, this draw gives nothing.")
            Ref<Item> item,

            @Default("1") Formula count,
            @Doc(label = "Or roll on") Ref<LootTable> table) {}
}
