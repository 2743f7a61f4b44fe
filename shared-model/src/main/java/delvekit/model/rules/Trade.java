package delvekit.model.rules;

import delvekit.model.content.Item;
import delvekit.model.content.Shop;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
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
    public Optional<Text> refusal(World world) {
        return equals(LEAVE)
                ? Optional.empty()
                : shop(world)
                        .map(shop -> buying
                                ? Turn.refuseIf(
                                                !shop.stock().contains(item)
                                                        || world.module()
                                                                .find(Kind.ITEM, item)
                                                                .isEmpty(),
                                                Refusal.NOT_FOR_SALE)
                                        .or(() -> Turn.refuseIf(
                                                world.progress().gold() < price(world),
                                                Refusal.PARTY_HAS_TOO_LITTLE_GOLD))
                                : Turn.refuseIf(!world.progress().carries(item), Refusal.PARTY_DOES_NOT_HAVE_THAT)
                                        .or(() -> Turn.refuseIf(
                                                price(world) == 0, Refusal.SHOP_WILL_GIVE_NOTHING_FOR_THAT)))
                        .orElse(Optional.of(Refusal.NO_SHOP_IS_OPEN));
    }

    @Override
    public void perform(Play play) {
        if (equals(LEAVE)) {
            play.world().progress().setSaga(play.world().progress().saga().withShop(Ref.none()));
            return;
        }
        PartyPack.giveGold(play, buying ? -price(play.world()) : price(play.world()));
        PartyPack.give(play, item, buying ? 1 : -1);
    }
}
