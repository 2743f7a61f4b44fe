package delvekit.model.content.item;

import delvekit.model.content.Named;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.FormatOneMigration;
import delvekit.model.schema.Migrated;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;

/** What a merchant sells, what it pays, and what else it will do. */
@Migrated(FormatOneMigration.SHOP)
@RecordBuilder
public record Shop(
        String name,

        @Doc(label = "Sells at", unit = "percent of the price") @Default("100") @Range(min = 1, max = 1000, step = 10)
        int sells,

        @Doc(label = "Buys at", unit = "percent of the price", value = "0 buys nothing.")
        @Default("50")
        @Range(min = 0, max = 100, step = 10)
        int buys,

        @Doc(label = "Restocks after", unit = "days", value = "What has been bought is then back. With 0 it never is.")
        @Range(min = 0, max = 365)
        int restock,

        List<Ware> stock,
        List<Offer> services)
        implements Named, ShopBuilder.With {
    @RecordBuilder
    public record Ware(
            @Required Ref<Item> item,

            @Doc("0 is as many as anyone wants.") @Range(min = 0, max = 9999)
            int quantity,

            @Doc(unit = "gp", value = "0 is the shop's usual share of the item's price.")
            @Range(min = 0, max = 1_000_000, step = 10)
            int price)
            implements ShopWareBuilder.With {}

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

    public Optional<Ware> ware(Ref<Item> item) {
        return stock.stream().filter(ware -> ware.item().equals(item)).findFirst();
    }

    /** @param worth the item's own price */
    public int asking(Ref<Item> item, int worth) {
        return ware(item).map(Ware::price).filter(price -> price > 0).orElse((worth * sells + 99) / 100);
    }
}
