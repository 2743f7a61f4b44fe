package delvekit.model.rules.command;

import delvekit.model.content.item.Item;
import delvekit.model.content.item.Shop;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Identification;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.sheet.MagicItems;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.World;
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
                                ? (MagicItems.price(world.module(), found) * shop.sells() + 99) / 100
                                : MagicItems.price(world.module(), found)
                                        * Math.min(shop.buys(), shop.sells())
                                        / (Identification.knows(world, item) ? 100 : 1000)))
                .orElse(0);
    }

    @Override
    public Optional<Text> refusal(World world) {
        return equals(LEAVE)
                ? Optional.empty()
                : shop(world)
                        .map(shop -> buying
                                ? ActionEconomy.refuseIf(
                                                !shop.stock().contains(item)
                                                        || world.module()
                                                                .find(Kind.ITEM, item)
                                                                .isEmpty(),
                                                Refusal.NOT_FOR_SALE)
                                        .or(() -> ActionEconomy.refuseIf(
                                                world.progress().gold() < price(world),
                                                Refusal.PARTY_HAS_TOO_LITTLE_GOLD))
                                : ActionEconomy.refuseIf(
                                                !world.progress().carries(item), Refusal.PARTY_DOES_NOT_HAVE_THAT)
                                        .or(() -> ActionEconomy.refuseIf(
                                                price(world) == 0, Refusal.SHOP_WILL_GIVE_NOTHING_FOR_THAT)))
                        .orElse(Optional.of(Refusal.NO_SHOP_IS_OPEN));
    }

    @Override
    public void perform(Resolution resolution) {
        if (equals(LEAVE)) {
            resolution
                    .world()
                    .progress()
                    .setSaga(resolution.world().progress().saga().withShop(Ref.none()));
            return;
        }
        PartyPack.giveGold(resolution, buying ? -price(resolution.world()) : price(resolution.world()));
        PartyPack.give(resolution, item, buying ? 1 : -1);
    }
}
