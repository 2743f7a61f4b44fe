package delvekit.model.rules;

import delvekit.model.content.Item;
import delvekit.model.content.Shop;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import java.util.Optional;

/** Buys or sells one item in the shop that is open. */
public record Trade(Ref<Item> item, boolean buying) implements Command {
    /** Closes the shop. */
    public static final Trade LEAVE = new Trade(Ref.none(), false);

    public static Optional<Shop> shop(World world) {
        return world.module()
                .find(Kind.SHOP, world.progress().saga().shop())
                .filter(shop -> world.progress().conversation().isEmpty()
                        && world.battle().isEmpty());
    }

    /** A shop never pays more than it asks, and only a tenth of that for what has not been identified. */
    public int price(World world) {
        return shop(world)
                .flatMap(shop -> world.module()
                        .find(Kind.ITEM, item)
                        .map(found -> buying
                                ? (found.price() * shop.sells() + 99) / 100
                                : found.price()
                                        * Math.min(shop.buys(), shop.sells())
                                        / (Lore.knows(world, item) ? 100 : 1000)))
                .orElse(0);
    }

    @Override
    public Optional<String> refusal(World world) {
        return equals(LEAVE)
                ? Optional.empty()
                : shop(world)
                        .map(shop -> buying
                                ? Turn.refuseIf(
                                                !shop.stock().contains(item)
                                                        || world.module()
                                                                .find(Kind.ITEM, item)
                                                                .isEmpty(),
                                                "That is not for sale.")
                                        .or(() -> Turn.refuseIf(
                                                world.progress().gold() < price(world),
                                                "The party has too little gold."))
                                : Turn.refuseIf(!world.progress().carries(item), "The party does not have that.")
                                        .or(() -> Turn.refuseIf(
                                                price(world) == 0, "This shop will give nothing for that.")))
                        .orElse(Optional.of("No shop is open."));
    }

    @Override
    public void perform(Play play) {
        if (equals(LEAVE)) {
            play.world().progress().saga = play.world().progress().saga.withShop(Ref.none());
            return;
        }
        play.giveGold(buying ? -price(play.world()) : price(play.world()));
        play.give(item, buying ? 1 : -1);
    }
}
