package delvekit.runtime.screen;

import delvekit.model.content.Stack;
import delvekit.model.content.Thing;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Loot;
import delvekit.model.rules.Transfer;
import delvekit.model.rules.World;
import delvekit.model.state.Pile;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Prose;
import delvekit.runtime.widget.Row;
import delvekit.runtime.widget.Rows;
import delvekit.runtime.widget.Ui;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A container, or the bodies and ground nearby, beside the party's pack. Things are picked on both sides, and then moved at once. */
public final class TransferScreen implements Screen {
    /** @param taking it lies there, rather than in the pack */
    private record Lot(Stack stack, boolean taking) {}

    private final Lobby lobby;
    private final String container;
    private final Map<Lot, Integer> picked = new LinkedHashMap<>();
    private final Rows there = new Rows();
    private final Rows pack = new Rows();
    private final Prose details = new Prose();
    private boolean gold;

    public TransferScreen(Lobby lobby, String container) {
        this.lobby = lobby;
        this.container = container;
    }

    private List<Stack> picked(boolean taking) {
        return picked.entrySet().stream()
                .filter(each -> each.getKey().taking() == taking && each.getValue() > 0)
                .map(each -> new Stack(each.getKey().stack().item(), each.getValue()))
                .toList();
    }

    private Row line(Wares wares, Lot lot) {
        int all = lot.stack().count();
        int count = picked.getOrDefault(lot, 0);
        Text aside = count == 0
                ? Wares.count(lot.stack())
                : lot.taking() ? ScreenLabel.TAKE_OF.with(count, all) : ScreenLabel.LEAVE_OF.with(count, all);
        return wares.line(lot.stack().item(), aside)
                .styled(count > 0 ? Row.Style.CHOSEN : Row.Style.PLAIN)
                .carrying(lot)
                .doing(() -> picked.put(lot, count == 0 ? all : count - 1));
    }

    private void move(Transfer transfer) {
        if (lobby.attempt(transfer)) {
            lobby.closeAll();
        }
    }

    @Override
    public void draw(Pen pen, Ui ui, Box view) {
        World world = lobby.world();
        Actor hero = lobby.table().active();
        Wares wares = new Wares(world, hero);
        List<Pile> piles = Loot.open(world, hero, container);
        Text title = world.map().thing(container).orElse(null) instanceof Thing.Chest chest
                ? Text.of(chest.name()).capitalised()
                : ScreenLabel.ON_THE_GROUND;
        Box box = Window.open(pen, ui, view, title, 1040, 540, lobby::close);
        Box bar = box.foot(Window.BAR);
        Box lists = box.over(Window.BAR_AND_GAP);
        Transfer everything = Transfer.everything(world, hero, container);
        Transfer chosen = new Transfer(hero.id(), container, picked(true), gold, picked(false));
        ui.button(
                pen,
                bar.column(0, 3),
                ScreenLabel.TAKE_EVERYTHING,
                !piles.isEmpty(),
                () -> move(new Transfer(hero.id(), container, everything.take(), everything.gold(), chosen.leave())));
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
                Look.BODY,
                Pen.Align.LEFT,
                Look.GOLD);
        Window.caption(pen, lists.column(0, 3), piles.isEmpty() ? ScreenLabel.NOTHING_IS_HERE : ScreenLabel.HERE);
        Window.caption(pen, lists.column(1, 3), ScreenLabel.THE_PARTYS_PACK);
        Stream<Row> coins = Stream.of(Row.of(ScreenLabel.GP.with(Loot.gold(piles)), gold ? ScreenLabel.TAKE : Text.NONE)
                        .showing(lobby.module().find(Kind.PICTURE, "icons/coins.svg"))
                        .styled(gold ? Row.Style.CHOSEN : Row.Style.PLAIN)
                        .doing(() -> gold = !gold))
                .filter(unused -> everything.gold());
        there.list(
                pen,
                ui,
                lists.column(0, 3).under(26),
                Stream.concat(coins, everything.take().stream().map(stack -> line(wares, new Lot(stack, true))))
                        .toList());
        pack.list(
                pen,
                ui,
                lists.column(1, 3).under(26),
                world.progress().pack().stream()
                        .map(stack -> line(wares, new Lot(stack, false)))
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
