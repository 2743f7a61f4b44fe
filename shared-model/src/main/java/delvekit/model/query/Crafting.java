package delvekit.model.query;

import delvekit.model.content.creature.Feat;
import delvekit.model.content.item.Item;
import delvekit.model.core.Ref;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.SpellItems;
import delvekit.model.sheet.MagicItems;
import delvekit.model.sheet.Spellcasting;
import delvekit.model.sheet.SpellsKnown;
import delvekit.model.world.Actor;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a hero's item creation feats let it make, and what that costs. */
public record Crafting(GameModule module, Actor hero) {
    public static final int GOLD_A_REST = 1000;

    private static final int GOLD_A_POINT = 25;

    public List<Feat.Craft> crafts() {
        return module.findAll(Kind.FEAT, List.copyOf(hero.sheet().feats())).stream()
                .flatMap(feat -> feat.makes().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Empty for an item with no magic in it. */
    private static Optional<Feat.Craft> craftOf(Item item) {
        if (item.casts().spell().isSet()) {
            return Optional.of(
                    switch (item.casts().form()) {
                        case SCROLL -> Feat.Craft.SCROLLS;
                        case POTION -> Feat.Craft.POTIONS;
                        case WAND -> Feat.Craft.WANDS;
                    });
        }
        if (!MagicItems.isMagic(item) || item.cursed() || item.slot() == Item.Slot.NOTHING) {
            return Optional.empty();
        }
        return Optional.of(
                switch (item.slot()) {
                    case WEAPON, AMMUNITION, ARMOR, SHIELD -> Feat.Craft.ARMS_AND_ARMOR;
                    case RING -> Feat.Craft.RINGS;
                    default -> Feat.Craft.WONDROUS_ITEMS;
                });
    }

    /** It must know an item's spell, and have three caster levels for each point of its enhancement. Anything else may cost at most 500 gp for the square of its caster level. */
    public boolean canMake(Ref<Item> ref) {
        int level = Spellcasting.casterLevel(hero.sheet());
        return module.find(Kind.ITEM, ref)
                .filter(item -> craftOf(item).filter(crafts()::contains).isPresent()
                        && price(ref) > 0
                        && module.find(Kind.SPELL, item.casts().spell())
                                .map(spell -> SpellsKnown.knows(
                                                hero.sheet(), item.casts().spell(), spell)
                                        && item.casts().casterLevel() <= level)
                                .orElse(3 * item.enhancement() <= level && price(ref) <= 500 * level * level))
                .isPresent();
    }

    /** The cheapest first. An author's own items are left out,  since they may matter to the story. */
    public List<Ref<Item>> all(Feat.Craft craft) {
        return Stream.concat(
                        module.entries(Kind.ITEM).stream()
                                .filter(entry -> !module.owns(entry))
                                .map(Entry::id),
                        SpellItems.ids(module).stream())
                .map(Ref::<Item>to)
                .filter(ref ->
                        module.find(Kind.ITEM, ref).flatMap(Crafting::craftOf).equals(Optional.of(craft))
                                && canMake(ref))
                .sorted(Comparator.comparingInt(this::price))
                .toList();
    }

    public int price(Ref<Item> ref) {
        return module.find(Kind.ITEM, ref)
                .map(item -> MagicItems.price(module, item))
                .orElse(0);
    }

    public int gold(Ref<Item> ref) {
        return (price(ref) + 1) / 2;
    }

    public int experience(Ref<Item> ref) {
        return (price(ref) + GOLD_A_POINT - 1) / GOLD_A_POINT;
    }

    public int rests(Ref<Item> ref) {
        return (price(ref) + GOLD_A_REST - 1) / GOLD_A_REST;
    }
}
