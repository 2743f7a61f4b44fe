package delvekit.model.content.item;

import delvekit.model.content.Named;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import java.util.List;

/** What a merchant sells, as much as anyone wants, what it pays, and what else it will do. */
public record Shop(
        String name,
        @Required List<Ref<Item>> stock,

        @Doc(label = "Sells at", unit = "percent of the price") @Default("100") @Range(min = 1, max = 1000, step = 10)
        int sells,

        @Doc(label = "Buys at", unit = "percent of the price", value = "0 buys nothing.")
        @Default("50")
        @Range(min = 0, max = 100, step = 10)
        int buys,

        List<Offer> services)
        implements Named {
    /** A cure ends wounds, ability damage and harmful conditions. */
    public enum Service {
        IDENTIFY,
        CURE,
        UNCURSE,
        RAISE
    }

    public record Offer(
            Service service,

            @Doc(unit = "gp") @Default("100") @Range(min = 0, max = 1_000_000, step = 10)
            int price) {}
}
