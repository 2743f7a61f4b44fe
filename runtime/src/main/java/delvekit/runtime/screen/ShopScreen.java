package delvekit.runtime.screen;

import delvekit.model.content.Item;
import delvekit.model.content.Shop;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Engage;
import delvekit.model.rules.Loot;
import delvekit.model.rules.Lore;
import delvekit.model.rules.Trade;
import delvekit.model.rules.World;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Prose;
import delvekit.runtime.widget.Row;
import delvekit.runtime.widget.Rows;
import delvekit.runtime.widget.Ui;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A shop's stock and services, beside the party's pack. */
public final class ShopScreen implements Screen {
    private final Lobby lobby;
    private final Faces faces;
    private final Rows stock = new Rows();
    private final Rows pack = new Rows();
    private final Prose details = new Prose();

    public ShopScreen(Lobby lobby) {
        this.lobby = lobby;
        faces = new Faces(lobby);
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        Trade.shop(lobby.world()).ifPresent(shop -> draw(pen, ui, view, shop));
    }

    private void draw(Pen pen, Ui ui, Box view, Shop shop) {
        World world = lobby.world();
        Wares wares = new Wares(world, faces.hero());
        Box box = Window.open(
                pen,
                ui,
                view,
                Text.concat(
                        shop.shownName(),
                        "  ·  ",
                        ScreenLabel.PARTY_HAS_GP.with(world.progress().gold())),
                1080,
                620,
                lobby::close);
        Box lists = box.over(44);
        Window.caption(pen, lists.column(0, 3), ScreenLabel.BUY);
        Window.caption(pen, lists.column(1, 3), shop.buys() > 0 ? ScreenLabel.SELL : ScreenLabel.SHOP_BUYS_NOTHING);
        // The focus starts on a heading, so that one Enter too many in the conversation buys nothing.
        stock.leadingList(
                pen,
                ui,
                lists.column(0, 3).under(26),
                Lists.both(
                        Profile.under(
                                ScreenLabel.FOR_SALE,
                                shop.stock().stream()
                                        .filter(ref -> lobby.module()
                                                .find(Kind.ITEM, ref)
                                                .isPresent())
                                        .map(ref -> trade(wares, new Trade(ref, true))
                                                .telling(() -> wares.describe(ref, true, true)))),
                        Profile.under(
                                ScreenLabel.SERVICES,
                                shop.services().stream()
                                        .map(Shop.Offer::service)
                                        .distinct()
                                        .flatMap(this::service))));
        pack.list(
                pen,
                ui,
                lists.column(1, 3).under(26),
                world.progress().pack().stream()
                        .filter(stack -> shop.buys() > 0)
                        .map(stack -> trade(wares, new Trade(stack.item(), false)))
                        .toList());
        for (int side = 0; side < 2; side++) {
            boolean buying = side == 1;
            ui.dock(pen, lists.column(side, 3).under(26), Trade.class, trade -> {
                if (trade.buying() == buying) {
                    lobby.attempt(trade);
                }
            });
        }
        faces.draw(pen, ui, box.foot(36), (hero, item) -> {});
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

    private Row trade(Wares wares, Trade trade) {
        World world = lobby.world();
        int carried = Loot.count(world.progress().pack(), trade.item());
        return new Row(
                trade.buying() && lobby.module().find(Kind.ITEM, trade.item()).isPresent()
                        ? lobby.module().shownName(Item.class, trade.item())
                        : Lore.name(world, trade.item()),
                ScreenLabel.GP.with(Text.concat(
                        carried > 1 && !trade.buying() ? Text.concat("× ", carried, "  ·  ") : Text.NONE,
                        trade.price(world))),
                wares.icon(trade.item()),
                wares.line(trade.item(), Text.NONE).tip(),
                trade.refusal(world).isEmpty() ? Row.Style.PLAIN : Row.Style.DIM,
                () -> lobby.attempt(trade),
                Optional.of(trade),
                Optional.of(Kind.ITEM.address(trade.item().id())));
    }

    /** A line for each hero or item that needs it; or one, to show that it is offered. */
    private Stream<Row> service(Shop.Service service) {
        World world = lobby.world();
        List<Engage> needed = (service == Shop.Service.IDENTIFY
                        ? world.progress().pack().stream()
                                .map(stack -> stack.item().id())
                        : world.heroes().stream().map(Actor::id))
                .map(subject -> new Engage(service, subject))
                .filter(engage -> engage.isNeeded(world))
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
        return (needed.isEmpty() ? Stream.of(new Engage(service, "")) : needed.stream())
                .map(engage -> Row.of(
                                needed.isEmpty()
                                        ? name
                                        : Text.concat(
                                                name,
                                                ": ",
                                                world.actor(engage.subject())
                                                        .map(Actor::name)
                                                        .map(Text::of)
                                                        .orElseGet(() -> Lore.name(world, Ref.to(engage.subject())))),
                                ScreenLabel.GP.with(engage.price(world).orElse(0)))
                        .styled(engage.refusal(world).isEmpty() ? Row.Style.PLAIN : Row.Style.DIM)
                        .telling(() -> Text.concat(name, "\n", help))
                        .doing(() -> lobby.attempt(engage)));
    }
}
