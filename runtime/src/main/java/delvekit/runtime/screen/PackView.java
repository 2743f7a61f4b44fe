package delvekit.runtime.screen;

import delvekit.model.content.item.Item;
import delvekit.model.content.item.ItemStack;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.Identification;
import delvekit.model.rules.command.UseItem;
import delvekit.model.sheet.MagicItems;
import delvekit.model.text.ScreenLabel;
import delvekit.model.world.World;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.widget.Ui;
import java.util.Comparator;
import java.util.List;

/** Which of the pack's things are listed, and in what order. */
final class PackView {
    static final double HEIGHT = 30;

    enum Filter {
        ALL,
        ARMS,
        WORN,
        USABLE,
        OTHER
    }

    enum Order {
        FINDING,
        KIND,
        NAME,
        WORTH
    }

    private Filter filter = Filter.ALL;
    private Order order = Order.FINDING;

    private static Filter kindOf(World world, Ref<Item> ref) {
        return world.module()
                .find(Kind.ITEM, ref)
                .map(item -> switch (item.slot()) {
                    case WEAPON, AMMUNITION -> Filter.ARMS;
                    case NOTHING -> UseItem.power(world.module(), item).isPresent() ? Filter.USABLE : Filter.OTHER;
                    default -> Filter.WORN;
                })
                .orElse(Filter.OTHER);
    }

    /** What has not been identified is sorted by its disguise, and as worth nothing. */
    static List<ItemStack> listed(World world, Filter filter, Order order) {
        Comparator<ItemStack> byName = Comparator.comparing(
                stack -> Identification.name(world, stack.item())
                        .in(world.phrasebook().language()),
                String.CASE_INSENSITIVE_ORDER);
        return world.progress().pack().stream()
                .filter(stack -> filter == Filter.ALL || kindOf(world, stack.item()) == filter)
                .sorted(
                        switch (order) {
                            case FINDING -> Comparator.comparingInt((ItemStack unused) -> 0);
                            case KIND ->
                                Comparator.comparing((ItemStack stack) -> kindOf(world, stack.item()))
                                        .thenComparing(byName);
                            case NAME -> byName;
                            case WORTH ->
                                Comparator.comparingInt((ItemStack stack) -> world.module()
                                        .find(Kind.ITEM, stack.item())
                                        .filter(unused -> Identification.knows(world, stack.item()))
                                        .map(item -> -MagicItems.price(world.module(), item))
                                        .orElse(0));
                        })
                .toList();
    }

    List<ItemStack> listed(World world) {
        return listed(world, filter, order);
    }

    /** Two rows of buttons. */
    void draw(Pen pen, Ui ui, Box box) {
        ScreenFrame.tabs(
                pen,
                ui,
                box.top(HEIGHT - 4),
                List.of(
                        ScreenLabel.SHOW_ALL,
                        ScreenLabel.SHOW_ARMS,
                        ScreenLabel.SHOW_WORN,
                        ScreenLabel.SHOW_USABLE,
                        ScreenLabel.SHOW_OTHER),
                List.of(Filter.values()).indexOf(filter),
                index -> filter = Filter.values()[index]);
        int place = List.of(Order.values()).indexOf(order);
        ui.toggle(
                pen,
                box.under(HEIGHT).top(HEIGHT - 4),
                List.of(ScreenLabel.BY_FINDING, ScreenLabel.BY_KIND, ScreenLabel.BY_NAME, ScreenLabel.BY_WORTH)
                        .get(place),
                false,
                () -> order = Order.values()[(place + 1) % Order.values().length]);
    }
}
