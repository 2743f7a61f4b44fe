package delvekit.runtime.screen;

import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.Chest;
import delvekit.model.module.Kind;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.command.TransferItems;
import delvekit.model.state.LootPile;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.TextPanel;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A container, or the bodies and ground nearby, beside the party's pack. Things are picked on both sides, and then moved at once. */
public final class TransferScreen implements Screen {
    /** @param taking it lies there, rather than in the pack */
    private record Lot(ItemStack stack, boolean taking) {}

    private final ScreenHost host;
    private final String container;
    private final Map<Lot, Integer> picked = new LinkedHashMap<>();
    private final ScrollList there = new ScrollList();
    private final ScrollList pack = new ScrollList();
    private final TextPanel details = new TextPanel();
    private boolean gold;

    public TransferScreen(ScreenHost host, String container) {
        this.host = host;
        this.container = container;
    }

    private List<ItemStack> picked(boolean taking) {
        return picked.entrySet().stream()
                .filter(each -> each.getKey().taking() == taking && each.getValue() > 0)
                .map(each -> new ItemStack(each.getKey().stack().item(), each.getValue()))
                .toList();
    }

    private ListRow line(ItemRows itemRows, Lot lot) {
        int all = lot.stack().count();
        int count = picked.getOrDefault(lot, 0);
        Text aside = count == 0
                ? ItemRows.count(lot.stack())
                : lot.taking() ? ScreenLabel.TAKE_OF.with(count, all) : ScreenLabel.LEAVE_OF.with(count, all);
        return itemRows.line(lot.stack().item(), aside)
                .styled(count > 0 ? ListRow.Style.CHOSEN : ListRow.Style.PLAIN)
                .carrying(lot)
                .doing(() -> picked.put(lot, count == 0 ? all : count - 1));
    }

    private void move(TransferItems transfer) {
        if (host.attempt(transfer)) {
            host.closeAll();
        }
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        World world = host.world();
        Actor hero = host.model().active();
        ItemRows itemRows = new ItemRows(world, hero);
        List<LootPile> piles = LootInReach.open(world, hero, container);
        Text title = world.map().thing(container).orElse(null) instanceof Chest chest
                ? Text.of(chest.name()).capitalised()
                : ScreenLabel.ON_THE_GROUND;
        Box box = ScreenFrame.open(pen, ui, view, title, 1040, 540, host::close);
        Box bar = box.foot(ScreenFrame.BAR);
        Box lists = box.over(ScreenFrame.BAR_AND_GAP);
        TransferItems everything = TransferItems.everything(world, hero, container);
        TransferItems chosen = new TransferItems(hero.id(), container, picked(true), gold, picked(false));
        ui.button(
                pen,
                bar.column(0, 3),
                ScreenLabel.TAKE_EVERYTHING,
                !piles.isEmpty(),
                () -> move(
                        new TransferItems(hero.id(), container, everything.take(), everything.gold(), chosen.leave())));
        ui.preferLast();
        ui.button(
                pen,
                bar.column(1, 3),
                ScreenLabel.MOVE_WHAT_IS_PICKED,
                chosen.refusal(world).isEmpty(),
                () -> move(chosen));
        pen.text(
                world.battle().isPresent() ? ScreenLabel.EITHER_TAKES_ONE_STANDARD_ACTION : Text.NONE,
                bar.column(2, 3).x() + 4,
                bar.centreY(),
                Theme.BODY,
                Pen.Align.LEFT,
                Theme.GOLD);
        ScreenFrame.caption(pen, lists.column(0, 3), piles.isEmpty() ? ScreenLabel.NOTHING_IS_HERE : ScreenLabel.HERE);
        ScreenFrame.caption(pen, lists.column(1, 3), ScreenLabel.THE_PARTYS_PACK);
        Stream<ListRow> coins = Stream.of(
                        ListRow.of(ScreenLabel.GP.with(LootInReach.gold(piles)), gold ? ScreenLabel.TAKE : Text.NONE)
                                .showing(host.module().find(Kind.PICTURE, "icons/coins.svg"))
                                .styled(gold ? ListRow.Style.CHOSEN : ListRow.Style.PLAIN)
                                .doing(() -> gold = !gold))
                .filter(unused -> everything.gold());
        there.list(
                pen,
                ui,
                lists.column(0, 3).under(26),
                Stream.concat(coins, everything.take().stream().map(stack -> line(itemRows, new Lot(stack, true))))
                        .toList());
        pack.list(
                pen,
                ui,
                lists.column(1, 3).under(26),
                world.progress().pack().stream()
                        .map(stack -> line(itemRows, new Lot(stack, false)))
                        .toList());
        for (int side = 0; side < 2; side++) {
            boolean toPack = side == 1;
            ui.dock(
                    pen,
                    lists.column(side, 3).under(26),
                    Lot.class,
                    lot -> picked.put(lot, lot.taking() == toPack ? lot.stack().count() : 0));
        }
        details.details(
                pen,
                ui,
                lists.column(2, 3).under(26),
                Text.concat(
                        ScreenLabel.TAKE_AND_LEAVE,
                        "\n",
                        ScreenLabel.CHOOSE_THINGS_ON_EITHER_SIDE,
                        "\n \n",
                        ScreenLabel.NOTHING_MOVES_UNTIL_YOU_SAY_SO));
    }
}
