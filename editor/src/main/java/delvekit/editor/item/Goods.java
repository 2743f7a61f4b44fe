package delvekit.editor.item;

import delvekit.model.content.item.Item;
import delvekit.model.content.item.Shop;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.SpellItems;
import delvekit.model.sheet.MagicItems;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** An item as a merchant sorts it. */
record Goods(String id, String name, Category category, boolean magic, int price) {
    enum Category {
        WEAPONS,
        AMMUNITION,
        ARMOR_AND_SHIELDS,
        POTIONS,
        SCROLLS,
        WANDS,
        RINGS,
        THINGS_TO_WEAR,
        OTHER_GOODS
    }

    /** Each with the price of the dearest thing that it sells. */
    enum Town {
        THORP(40),
        HAMLET(100),
        VILLAGE(200),
        SMALL_TOWN(800),
        LARGE_TOWN(3000),
        SMALL_CITY(15_000),
        LARGE_CITY(40_000),
        METROPOLIS(100_000);

        final int limit;

        Town(int limit) {
            this.limit = limit;
        }
    }

    /** All that a merchant might sell, which is nothing cursed, priceless or bound to the story. It reads every item and spell. */
    static List<Goods> in(GameModule module) {
        return Stream.concat(module.ids(Kind.ITEM).stream(), SpellItems.ids(module).stream())
                .flatMap(id -> module
                        .find(Kind.ITEM, id)
                        .filter(item -> !item.cursed() && !item.story().bound())
                        .map(item -> new Goods(
                                id,
                                item.name(),
                                categoryOf(item),
                                MagicItems.isMagic(module, item),
                                MagicItems.price(module, item)))
                        .stream())
                .filter(goods -> goods.price > 0)
                .sorted(Comparator.comparing(Goods::category).thenComparing(Goods::name))
                .toList();
    }

    private static Category categoryOf(Item item) {
        if (item.casts().spell().isSet() && item.slot() == Item.Slot.NOTHING) {
            return switch (item.casts().form()) {
                case POTION -> Category.POTIONS;
                case SCROLL -> Category.SCROLLS;
                case WAND -> Category.WANDS;
            };
        }
        return switch (item.slot()) {
            case WEAPON -> Category.WEAPONS;
            case AMMUNITION -> Category.AMMUNITION;
            case ARMOR, SHIELD -> Category.ARMOR_AND_SHIELDS;
            case RING -> Category.RINGS;
            case NOTHING, CARRIED ->
                item.keywords().stream().anyMatch(keyword -> keyword.id().equals(Words.id(Item.Form.POTION)))
                        ? Category.POTIONS
                        : Category.OTHER_GOODS;
            default -> Category.THINGS_TO_WEAR;
        };
    }

    /** Plain goods never run out, potions and scrolls come in threes, and other magic is one of a kind. */
    Shop.Ware ware() {
        return new Shop.Ware(
                Ref.to(id), category == Category.POTIONS || category == Category.SCROLLS ? 3 : magic ? 1 : 0, 0);
    }
}
