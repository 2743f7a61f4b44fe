package delvekit.model.rules.command;

import delvekit.model.content.item.Item;
import delvekit.model.content.item.Shop;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.GameTime;
import delvekit.model.query.Identification;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.sheet.MagicItems;
import delvekit.model.state.CampaignState;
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

    /** Why the party will not part with an item. */
    static Optional<Text> binding(World world, Ref<Item> item) {
        return world.module()
                .find(Kind.ITEM, item)
                .filter(found -> found.story().bound())
                .map(found -> Refusal.PARTY_WILL_NOT_PART_WITH.with(Identification.name(world, item)));
    }

    /** A shop never pays more than it asks, and only a tenth of that for what has not been identified. */
    public int price(World world) {
        return shop(world)
                .flatMap(shop -> world.module().find(Kind.ITEM, item).map(found -> {
                    int worth = MagicItems.price(world.module(), found);
                    return buying
                            ? shop.asking(item, worth)
                            : found.story().bound()
                                    ? 0
                                    : Math.min(
                                                    shop.asking(item, worth),
                                                    worth * Math.min(shop.buys(), shop.sells()) / 100)
                                            / (Identification.knows(world, item) ? 1 : 10);
                }))
                .orElse(0);
    }

    /** What has been bought since the shop last restocked. */
    private Optional<CampaignState.Sale> sold(World world) {
        int rounds = shop(world).map(Shop::restock).orElse(0) * 24 * 60 * GameTime.ROUNDS_A_MINUTE;
        return world.progress().saga().sales().stream()
                .filter(sale -> isOf(world, sale)
                        && (rounds == 0 || world.progress().expedition().rounds() - sale.since() < rounds))
                .findFirst();
    }

    private boolean isOf(World world, CampaignState.Sale sale) {
        return sale.shop().equals(world.progress().saga().shop()) && sale.item().equals(item);
    }

    /** Empty where the shop has as many as anyone wants. */
    public Optional<Integer> left(World world) {
        return shop(world)
                .flatMap(shop -> shop.ware(item))
                .filter(ware -> ware.quantity() > 0)
                .map(ware -> Math.max(
                        0,
                        ware.quantity()
                                - sold(world).map(CampaignState.Sale::count).orElse(0)));
    }

    @Override
    public Optional<Text> refusal(World world) {
        return equals(LEAVE)
                ? Optional.empty()
                : shop(world)
                        .map(shop -> buying
                                ? ActionEconomy.refuseIf(
                                                shop.ware(item).isEmpty()
                                                        || world.module()
                                                                .find(Kind.ITEM, item)
                                                                .isEmpty(),
                                                Refusal.NOT_FOR_SALE)
                                        .or(() -> ActionEconomy.refuseIf(
                                                left(world).equals(Optional.of(0)), Refusal.SOLD_OUT))
                                        .or(() -> ActionEconomy.refuseIf(
                                                world.progress().gold() < price(world),
                                                Refusal.PARTY_HAS_TOO_LITTLE_GOLD))
                                : ActionEconomy.refuseIf(
                                                !world.progress().carries(item), Refusal.PARTY_DOES_NOT_HAVE_THAT)
                                        .or(() -> binding(world, item))
                                        .or(() -> ActionEconomy.refuseIf(
                                                price(world) == 0, Refusal.SHOP_WILL_GIVE_NOTHING_FOR_THAT)))
                        .orElse(Optional.of(Refusal.NO_SHOP_IS_OPEN));
    }

    private void noteSale(World world) {
        CampaignState saga = world.progress().saga();
        CampaignState.Sale before = sold(world)
                .orElse(new CampaignState.Sale(
                        saga.shop(), item, 0, world.progress().expedition().rounds()));
        world.progress()
                .setSaga(saga.withSales(Lists.plus(
                        Lists.without(saga.sales(), sale -> isOf(world, sale)),
                        new CampaignState.Sale(saga.shop(), item, before.count() + 1, before.since()))));
    }

    @Override
    public void perform(Resolution resolution) {
        if (buying && left(resolution.world()).isPresent()) {
            noteSale(resolution.world());
        }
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
