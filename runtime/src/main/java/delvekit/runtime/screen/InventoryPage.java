package delvekit.runtime.screen;

import delvekit.model.content.Creature;
import delvekit.model.content.Item;
import delvekit.model.content.Stack;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Equip;
import delvekit.model.rules.Transfer;
import delvekit.model.rules.UseItem;
import delvekit.model.rules.World;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Look;
import delvekit.runtime.widget.Row;
import delvekit.runtime.widget.Rows;
import delvekit.runtime.widget.Ui;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** What one hero has on, beside the party's pack. Things are dragged between them, or chosen. */
final class InventoryPage {
    /** What is dragged off a hero. What is dragged from the pack is a {@link Stack}. */
    private record Worn(Ref<Item> item) {}

    private final Lobby lobby;
    private final Rows slots = new Rows();
    private final Rows pack = new Rows();
    private boolean dropping;

    InventoryPage(Lobby lobby) {
        this.lobby = lobby;
    }

    /** Gives its help. */
    Text draw(Pen pen, Ui ui, Box page, Actor hero) {
        World world = lobby.world();
        Wares wares = new Wares(world, hero);
        Box left = page.across(0, 0.48);
        Box right = page.across(0.48, 1);
        Window.caption(
                pen,
                left,
                Text.concat(
                        ScreenLabel.ARMOR_CLASS.with(StatBlock.figure(hero.sheet(), Creature.Figure.ARMOR_CLASS)
                                .total()),
                        "  ·  ",
                        StatBlock.fullAttacks(hero.sheet()).get(0)));
        Window.caption(
                pen,
                right,
                Text.concat(
                        ScreenLabel.THE_PARTYS_PACK,
                        "  ·  ",
                        ScreenLabel.GP.with(world.progress().gold())));
        Box bag = right.under(26).over(Window.BAR_AND_GAP);
        pack.leadingList(
                pen,
                ui,
                bag,
                world.progress().pack().stream()
                        .map(stack -> wares.line(stack.item(), Wares.count(stack))
                                .carrying(stack)
                                .doing(() -> choose(hero, stack)))
                        .toList());
        slots.grid(
                pen,
                ui,
                left.under(26),
                4,
                84,
                Arrays.stream(Item.Slot.values())
                        .flatMap(slot -> places(wares, slot))
                        .toList(),
                (line, place) -> slot(pen, line, place));
        ui.toggle(
                pen,
                right.foot(Window.BAR),
                dropping ? ScreenLabel.NOW_CHOOSE_WHAT_TO_PUT_DOWN : ScreenLabel.PUT_DOWN_DRAG_HERE_OR_PRESS,
                dropping,
                () -> dropping = !dropping);
        ui.dock(pen, left.under(26), Stack.class, stack -> lobby.attempt(new Equip(hero.id(), stack.item(), true)));
        ui.dock(pen, bag, Worn.class, worn -> lobby.attempt(new Equip(hero.id(), worn.item(), false)));
        ui.dock(pen, right.foot(Window.BAR), Stack.class, stack -> putDown(hero, stack));
        return Text.concat(
                ScreenLabel.INVENTORY,
                "\n",
                ScreenLabel.POINT_AT_ITEM_TO_COMPARE_IT,
                "\n \n",
                ScreenLabel.DRAG_IT_ONTO_HERO_OR_SLOT);
    }

    private void putDown(Actor hero, Stack stack) {
        lobby.attempt(new Transfer(hero.id(), "", List.of(), false, List.of(stack)));
    }

    private void choose(Actor hero, Stack stack) {
        if (dropping) {
            putDown(hero, stack);
            return;
        }
        if (lobby.module()
                .find(Kind.ITEM, stack.item())
                .filter(item -> item.slot() == Item.Slot.NOTHING
                        && UseItem.power(lobby.module(), item).isPresent())
                .isEmpty()) {
            lobby.attempt(new Equip(hero.id(), stack.item(), true));
            return;
        }
        UseItem.unavailable(lobby.world(), hero.id(), stack.item()).ifPresentOrElse(lobby::say, () -> {
            lobby.closeAll();
            lobby.table().pick(hero);
            lobby.table().drawers().stream()
                    .flatMap(drawer -> drawer.choices().stream())
                    .filter(choice -> choice.key()
                            .equals(Kind.ITEM.address(stack.item().id()).toString()))
                    .findFirst()
                    .ifPresent(choice -> choice.run().run());
        });
    }

    /** What is worn in a slot, and the room that is left there. */
    private Stream<Row> places(Wares wares, Item.Slot slot) {
        Actor hero = wares.hero();
        List<Row> worn = hero.equipment().stream()
                .filter(ref -> lobby.module()
                        .find(Kind.ITEM, ref)
                        .filter(item -> item.slot() == slot)
                        .isPresent())
                .map(ref -> wares.line(ref, Text.NONE)
                        .telling(() -> wares.describe(ref, true, false))
                        .carrying(new Worn(ref))
                        .doing(() -> lobby.attempt(new Equip(hero.id(), ref, false))))
                .toList();
        return Stream.concat(
                worn.stream(),
                Stream.generate(() -> Row.of(Text.label(slot), Text.NONE).styled(Row.Style.DIM))
                        .limit(Math.max(0, Math.min(2, slot.room()) - worn.size())));
    }

    private static void slot(Pen pen, Row line, Box place) {
        Box icon = Box.around(place.centreX(), place.y() + 33, 54, 54);
        pen.box(icon, 7).fill(Ink.BLACK.faded(0.35)).stroke(Look.BORDER.faded(0.6), 1);
        line.icon().ifPresent(picture -> pen.box(icon, 7).fill(picture, 1));
        pen.text(
                pen.shortened(line.text(), place.width() - 4, Look.SMALL),
                place.centreX(),
                place.bottom() - 12,
                Look.SMALL,
                Pen.Align.CENTRE,
                line.style() == Row.Style.DIM ? Look.MUTED.faded(0.7) : Look.TEXT);
    }
}
