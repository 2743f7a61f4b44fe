package delvekit.runtime.screen;

import delvekit.model.content.creature.PublishedStat;
import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.Identification;
import delvekit.model.rules.command.Equip;
import delvekit.model.rules.command.ExamineItem;
import delvekit.model.rules.command.TransferItems;
import delvekit.model.rules.command.UseItem;
import delvekit.model.sheet.StatBlock;
import delvekit.model.text.ScreenLabel;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.ListRow;
import delvekit.runtime.widget.ScrollList;
import delvekit.runtime.widget.Theme;
import delvekit.runtime.widget.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What one hero has on, beside the party's pack. Things are dragged between them, or chosen. */
final class InventoryPage {
    /** A slot that takes any number shows this many places. */
    private static final int OPEN_PLACES = 2;

    /** What is dragged off a hero. What is dragged from the pack is a {@link ItemStack}. */
    private record Worn(Ref<Item> item) {}

    /** What choosing an item does. */
    private enum Purpose {
        USING,
        DROPPING,
        EXAMINING
    }

    private final ScreenHost host;
    private final ScrollList slots = new ScrollList();
    private final ScrollList pack = new ScrollList();
    private final PackView view = new PackView();
    private Purpose purpose = Purpose.USING;

    InventoryPage(ScreenHost host) {
        this.host = host;
    }

    /** Gives its help. */
    Text draw(Pen pen, Ui ui, Box page, Actor hero) {
        World world = host.world();
        ItemRows itemRows = new ItemRows(world, hero);
        Box left = page.across(0, 0.48);
        Box right = page.across(0.48, 1);
        ScreenFrame.caption(
                pen,
                left,
                Text.concat(
                        ScreenLabel.ARMOR_CLASS.with(StatBlock.figure(hero.sheet(), PublishedStat.ARMOR_CLASS)
                                .total()),
                        "  ·  ",
                        StatBlock.fullAttacks(hero.sheet()).get(0)));
        ScreenFrame.caption(
                pen,
                right,
                Text.concat(
                        ScreenLabel.THE_PARTYS_PACK,
                        "  ·  ",
                        ScreenLabel.GP.with(world.progress().gold())));
        Box bag = right.under(26).over(ScreenFrame.BAR_AND_GAP + 2 * PackView.HEIGHT + 4);
        pack.leadingList(
                pen,
                ui,
                bag,
                view.listed(world).stream()
                        .map(stack -> itemRows.line(stack.item(), ItemRows.count(stack))
                                .carrying(stack)
                                .doing(() -> choose(hero, stack)))
                        .toList());
        slots.grid(pen, ui, left.under(26), 4, 84, places(itemRows), (line, place) -> slot(pen, line, place));
        view.draw(pen, ui, right.under(26 + bag.height() + 4));
        boolean anyTale = Stream.concat(
                        world.progress().pack().stream().map(ItemStack::item), hero.equipment().stream())
                .anyMatch(this::answers);
        Box drop = right.foot(ScreenFrame.BAR).across(0, anyTale ? 0.62 : 1);
        toggle(
                pen,
                ui,
                drop,
                Purpose.DROPPING,
                purpose == Purpose.DROPPING
                        ? ScreenLabel.NOW_CHOOSE_WHAT_TO_PUT_DOWN
                        : ScreenLabel.PUT_DOWN_DRAG_HERE_OR_PRESS);
        if (anyTale) {
            toggle(
                    pen,
                    ui,
                    right.foot(ScreenFrame.BAR).across(0.62, 1),
                    Purpose.EXAMINING,
                    purpose == Purpose.EXAMINING ? ScreenLabel.NOW_CHOOSE_IT : ScreenLabel.READ_OR_TALK);
        }
        ui.dock(pen, left.under(26), ItemStack.class, stack -> host.attempt(new Equip(hero.id(), stack.item(), true)));
        ui.dock(pen, bag, Worn.class, worn -> host.attempt(new Equip(hero.id(), worn.item(), false)));
        ui.dock(pen, drop, ItemStack.class, stack -> putDown(hero, stack));
        return Text.concat(
                ScreenLabel.INVENTORY,
                "\n",
                ScreenLabel.POINT_AT_ITEM_TO_COMPARE_IT,
                "\n \n",
                ScreenLabel.DRAG_IT_ONTO_HERO_OR_SLOT);
    }

    private void toggle(Pen pen, Ui ui, Box box, Purpose which, Text label) {
        ui.toggle(pen, box, label, purpose == which, () -> purpose = purpose == which ? Purpose.USING : which);
    }

    private boolean answers(Ref<Item> ref) {
        return host.module().find(Kind.ITEM, ref).filter(ExamineItem::answers).isPresent();
    }

    /** What it has to say follows what is written on it. */
    private void examine(Actor hero, Ref<Item> ref) {
        ExamineItem examine = new ExamineItem(hero.id(), ref);
        examine.refusal(host.world()).ifPresentOrElse(host::say, () -> {
            Item item = host.module().find(Kind.ITEM, ref).orElseThrow();
            Runnable afterwards = () -> {
                host.closeAll();
                host.attempt(examine);
            };
            purpose = Purpose.USING;
            if (item.story().text().isBlank()) {
                afterwards.run();
            } else {
                host.open(new ReadingScreen(host, item, Identification.name(host.world(), ref), afterwards));
            }
        });
    }

    private void putDown(Actor hero, ItemStack stack) {
        host.attempt(new TransferItems(hero.id(), "", List.of(), false, List.of(stack)));
    }

    private void choose(Actor hero, ItemStack stack) {
        if (purpose == Purpose.DROPPING) {
            putDown(hero, stack);
            return;
        }
        if (purpose == Purpose.EXAMINING
                || (answers(stack.item())
                        && host.module()
                                .find(Kind.ITEM, stack.item())
                                .filter(item -> item.slot() == Item.Slot.NOTHING
                                        && UseItem.power(host.module(), item).isEmpty())
                                .isPresent())) {
            examine(hero, stack.item());
            return;
        }
        if (host.module()
                .find(Kind.ITEM, stack.item())
                .filter(item -> item.slot() == Item.Slot.NOTHING
                        && UseItem.power(host.module(), item).isPresent())
                .isEmpty()) {
            host.attempt(new Equip(hero.id(), stack.item(), true));
            return;
        }
        UseItem.unavailable(host.world(), hero.id(), stack.item()).ifPresentOrElse(host::say, () -> {
            host.closeAll();
            host.model().pick(hero);
            host.model().drawers().stream()
                    .flatMap(drawer -> drawer.choices().stream())
                    .filter(choice -> choice.key()
                            .equals(Kind.ITEM.address(stack.item().id()).toString()))
                    .findFirst()
                    .ifPresent(choice -> choice.run().run());
        });
    }

    /** Each slot keeps its places, and whatever is worn beyond those comes last. */
    private List<ListRow> places(ItemRows itemRows) {
        List<ListRow> fixed = new ArrayList<>();
        List<ListRow> more = new ArrayList<>();
        for (Item.Slot slot : Item.Slot.values()) {
            List<ListRow> all = places(itemRows, slot).toList();
            int kept = Math.min(OPEN_PLACES, slot.room());
            fixed.addAll(all.subList(0, kept));
            more.addAll(all.subList(kept, all.size()));
        }
        return Lists.both(fixed, more);
    }

    /** What is worn in a slot, and the room that is left there. */
    private Stream<ListRow> places(ItemRows itemRows, Item.Slot slot) {
        Actor hero = itemRows.hero();
        List<ListRow> worn = hero.equipment().stream()
                .filter(ref -> host.module()
                        .find(Kind.ITEM, ref)
                        .filter(item -> item.slot() == slot)
                        .isPresent())
                .map(ref -> itemRows.line(ref, Text.NONE)
                        .telling(() -> itemRows.describe(ref, true, false))
                        .carrying(new Worn(ref))
                        .doing(() -> {
                            if (purpose == Purpose.EXAMINING) {
                                examine(hero, ref);
                            } else {
                                host.attempt(new Equip(hero.id(), ref, false));
                            }
                        }))
                .toList();
        return Stream.concat(
                worn.stream(),
                Stream.generate(() -> ListRow.of(Text.label(slot), Text.NONE).styled(ListRow.Style.DIM))
                        .limit(Math.max(0, Math.min(OPEN_PLACES, slot.room()) - worn.size())));
    }

    private static void slot(Pen pen, ListRow line, Box place) {
        Box icon = Box.around(place.centreX(), place.y() + 33, 54, 54);
        pen.box(icon, 7).fill(Ink.BLACK.faded(0.35)).stroke(Theme.BORDER.faded(0.6), 1);
        line.icon().ifPresent(picture -> pen.box(icon, 7).fill(picture, 1));
        pen.text(
                pen.shortened(line.text(), place.width() - 4, Theme.SMALL),
                place.centreX(),
                place.bottom() - 12,
                Theme.SMALL,
                Pen.Align.CENTRE,
                line.style() == ListRow.Style.DIM ? Theme.MUTED.faded(0.7) : Theme.TEXT);
    }
}
