package delvekit.model.sheet;

import delvekit.model.content.item.Enchantment;
import delvekit.model.content.item.Item;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.List;

/** What an item comes to with its enchantments. */
public final class MagicItems {
    private static final int MASTERWORK_WEAPON = 300;
    private static final int MASTERWORK_ARMOR = 150;
    private static final int A_BONUS_OF_ARMOR = 1000;

    /** Magic is priced for this many pieces of ammunition. */
    private static final int PIECES = 50;

    private MagicItems() {}

    public static Item enchanted(GameModule module, Item item) {
        Item changed = item;
        for (Enchantment each : module.findAll(Kind.ENCHANTMENT, item.enchantments())) {
            changed = each.applyTo(changed);
        }
        return changed;
    }

    /** What is left of it where magic fails. */
    static Item withoutMagic(GameModule module, Item item) {
        return item.mundane()
                ? item
                : item.withRules(List.of())
                        .withEnhancement(0)
                        .withEnchantments(item.enchantments().stream()
                                .filter(ref -> module.find(Kind.ENCHANTMENT, ref)
                                        .filter(Enchantment::mundane)
                                        .isPresent())
                                .toList());
    }

    public static boolean isMagic(GameModule module, Item item) {
        return item.casts().spell().isSet() || !withoutMagic(module, item).equals(item);
    }

    /** In gold. The whole bonus is squared, and costs twice as much on a weapon as on armor. */
    public static int price(GameModule module, Item item) {
        if (!item.pricesMagic()) {
            return item.price();
        }
        List<Enchantment> all = module.findAll(Kind.ENCHANTMENT, item.enchantments());
        boolean weapon = item.slot() == Item.Slot.WEAPON || item.slot() == Item.Slot.AMMUNITION;
        long bonus =
                item.enhancement() + all.stream().mapToLong(Enchantment::bonus).sum();
        long added = (all.stream().anyMatch(each -> each.mundane() && each.price() > 0)
                        ? 0
                        : weapon ? MASTERWORK_WEAPON : MASTERWORK_ARMOR)
                + bonus * bonus * A_BONUS_OF_ARMOR * (weapon ? 2 : 1)
                + all.stream().mapToLong(Enchantment::price).sum();
        return (int) Math.min(1_000_000, item.price() + (item.shots() > 0 ? added * item.shots() / PIECES : added));
    }

    public static boolean isMagic(Item item) {
        return item.enhancement() > 0
                || !item.enchantments().isEmpty()
                || item.casts().spell().isSet()
                || (!item.rules().isEmpty() && !item.mundane());
    }
}
