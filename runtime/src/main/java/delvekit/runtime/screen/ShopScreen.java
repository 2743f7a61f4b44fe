package delvekit.runtime.screen;

import delvekit.model.content.item.Item;
import delvekit.model.content.item.Shop;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.Identification;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.command.BuyService;
import delvekit.model.rules.command.SellJunk;
import delvekit.model.rules.command.Trade;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.TextPanel;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A shop's stock and services, beside the party's pack. */
public final class ShopScreen implements Screen {
    private final ScreenHost host;
    private final HeroTabs heroTabs;
    private final ScrollList stock = new ScrollList();
    private final ScrollList pack = new ScrollList();
    private final PackView view = new PackView();
    private final TextPanel details = new TextPanel();

    public ShopScreen(ScreenHost host) {
        this.host = host;
        heroTabs = new HeroTabs(host);
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Trade.shop(host.world()).ifPresent(shop -> draw(pen, ui, view, shop));
    }

    private void draw(Pen pen, Ui ui, Box window, Shop shop) {
        World world = host.world();
        ItemRows itemRows = new ItemRows(world, heroTabs.hero());
        Box box = ScreenFrame.open(
                pen,
                ui,
                window,
                Text.concat(
                        shop.shownName(),
                        "  ·  ",
                        ScreenLabel.PARTY_HAS_GP.with(world.progress().gold())),
                1080,
                620,
                host::close);
        Box lists = box.over(44);
        ScreenFrame.caption(pen, lists.column(0, 3), ScreenLabel.BUY);
        ScreenFrame.caption(
                pen, lists.column(1, 3), shop.buys() > 0 ? ScreenLabel.SELL : ScreenLabel.SHOP_BUYS_NOTHING);
        // The focus starts on a heading, so that one Enter too many in the conversation buys nothing.
        stock.leadingList(
                pen,
                ui,
                lists.column(0, 3).under(26),
                Lists.both(
                        CharacterRows.under(
                                ScreenLabel.FOR_SALE,
                                shop.stock().stream()
                                        .map(Shop.Ware::item)
                                        .distinct()
                                        .filter(ref -> host.module()
                                                .find(Kind.ITEM, ref)
                                                .isPresent())
                                        .map(ref -> trade(itemRows, new Trade(ref, true))
                                                .telling(() -> itemRows.describe(ref, true, true)))),
                        CharacterRows.under(
                                ScreenLabel.SERVICES,
                                shop.services().stream()
                                        .map(Shop.Offer::service)
                                        .distinct()
                                        .flatMap(this::service))));
        Box tools = lists.column(1, 3).foot(3 * PackView.HEIGHT);
        packTools(pen, ui, tools);
        pack.list(
                pen,
                ui,
                lists.column(1, 3).under(26).over(tools.height() + 4),
                view.listed(world).stream()
                        .filter(stack -> shop.buys() > 0)
                        .map(stack -> trade(itemRows, new Trade(stack.item(), false)))
                        .toList());
        for (int side = 0; side < 2; side++) {
            boolean buying = side == 1;
            ui.dock(pen, lists.column(side, 3).under(26), Trade.class, trade -> {
                if (trade.buying() == buying) {
                    host.attempt(trade);
                }
            });
        }
        heroTabs.draw(pen, ui, box.foot(36), (hero, item) -> {});
        details.details(
                pen,
                ui,
                lists.column(2, 3).under(26),
                Text.concat(
                        ScreenLabel.BUY_AND_SELL,
                        "\n",
                        ScreenLabel.CHOOSE_THING_OR_DRAG_IT_ACROSS,
                        "\n \n",
                        ScreenLabel.POINT_AT_IT_TO_COMPARE_IT));
    }

    private void packTools(Pen pen, Ui ui, Box tools) {
        World world = host.world();
        view.draw(pen, ui, tools);
        ui.button(
                pen,
                tools.foot(PackView.HEIGHT),
                ScreenLabel.SELL_JUNK.with(SellJunk.price(world)),
                new SellJunk().refusal(world).isEmpty(),
                () -> host.attempt(new SellJunk()));
        if (ui.isOver(tools.foot(PackView.HEIGHT))) {
            ui.tip(Text.concat(
                    ScreenLabel.SELL,
                    "\n",
                    SellJunk.junk(world).stream()
                            .map(stack ->
                                    Text.concat(Identification.name(world, stack.item()), " ", ItemRows.count(stack)))
                            .collect(Text.joining("\n"))));
        }
    }

    private ListRow trade(ItemRows itemRows, Trade trade) {
        World world = host.world();
        Optional<Integer> count = trade.buying()
                ? trade.left(world)
                : Optional.of(LootInReach.count(world.progress().pack(), trade.item()))
                        .filter(carried -> carried > 1);
        return new ListRow(
                trade.buying() && host.module().find(Kind.ITEM, trade.item()).isPresent()
                        ? host.module().shownName(Item.class, trade.item())
                        : Identification.name(world, trade.item()),
                count.equals(Optional.of(0))
                        ? ScreenLabel.SOLD_OUT
                        : ScreenLabel.GP.with(Text.concat(
                                count.map(left -> Text.concat("× ", left, "  ·  "))
                                        .orElse(Text.NONE),
                                trade.price(world))),
                itemRows.icon(trade.item()),
                itemRows.line(trade.item(), Text.NONE).tip(),
                trade.refusal(world).isEmpty() ? ListRow.Style.PLAIN : ListRow.Style.DIM,
                () -> host.attempt(trade),
                Optional.of(trade),
                Optional.of(Kind.ITEM.address(trade.item().id())));
    }

    /** A line for each hero or item that needs it; or one, to show that it is offered. */
    private Stream<ListRow> service(Shop.Service service) {
        World world = host.world();
        List<BuyService> needed = (service == Shop.Service.IDENTIFY
                        ? world.progress().pack().stream()
                                .map(stack -> stack.item().id())
                        : world.heroes().stream().map(Actor::id))
                .map(subject -> new BuyService(service, subject))
                .filter(buyService -> buyService.isNeeded(world))
                .toList();
        Text name = switch (service) {
            case IDENTIFY -> ScreenLabel.IDENTIFY;
            case CURE -> ScreenLabel.CURE;
            case UNCURSE -> ScreenLabel.LIFT_A_CURSE;
            case RAISE -> ScreenLabel.RAISE_THE_DEAD;
        };
        Text help = switch (service) {
            case IDENTIFY -> ScreenLabel.TELLS_WHAT_THING_IN_PACK_REALLY_IS;
            case CURE -> ScreenLabel.ENDS_HEROS_WOUNDS;
            case UNCURSE -> ScreenLabel.FREES_HERO_FROM_CURSED_ITEMS;
            case RAISE -> ScreenLabel.BRINGS_DEAD_HERO_BACK_TO_LIFE;
        };
        return (needed.isEmpty() ? Stream.of(new BuyService(service, "")) : needed.stream())
                .map(buyService -> ListRow.of(
                                needed.isEmpty()
                                        ? name
                                        : Text.concat(
                                                name,
                                                ": ",
                                                world.actor(buyService.subject())
                                                        .map(Actor::name)
                                                        .map(Text::of)
                                                        .orElseGet(() -> Identification.name(
                                                                world, Ref.to(buyService.subject())))),
                                ScreenLabel.GP.with(buyService.price(world).orElse(0)))
                        .styled(buyService.refusal(world).isEmpty() ? ListRow.Style.PLAIN : ListRow.Style.DIM)
                        .telling(() -> Text.concat(name, "\n", help))
                        .doing(() -> host.attempt(buyService)));
    }
}
