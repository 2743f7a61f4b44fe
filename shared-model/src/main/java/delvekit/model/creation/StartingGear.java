package delvekit.model.creation;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.CreatureSheet;
import delvekit.model.sheet.MagicItems;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A new hero's choice of plain arms and armor. It may spend its gold, and what the gear that it was offered is worth.
 *
 * @param offered the hero as it was suggested
 */
public record StartingGear(GameModule module, Creature offered) {
    public enum Place {
        MELEE,
        RANGED,
        ARMOR,
        SHIELD
    }

    private static Optional<Place> placeOf(Item item) {
        return Optional.ofNullable(
                switch (item.slot()) {
                    case WEAPON ->
                        item.attacks().isEmpty() ? null : item.attacks().get(0).ranged() ? Place.RANGED : Place.MELEE;
                    case ARMOR -> Place.ARMOR;
                    case SHIELD -> Place.SHIELD;
                    default -> null;
                });
    }

    private boolean isIn(Ref<Item> ref, Place place) {
        return module.find(Kind.ITEM, ref).flatMap(StartingGear::placeOf).equals(Optional.of(place));
    }

    /** What it was offered, and then every plain thing that it is trained with, the cheapest first. */
    public List<Ref<Item>> choices(Creature hero, Place place) {
        CreatureSheet sheet = new CreatureSheet(module, hero);
        return Stream.concat(
                        offered.equipment().stream(),
                        module.all(Kind.ITEM).entrySet().stream()
                                .filter(each -> each.getValue().price() > 0
                                        && !MagicItems.isMagic(each.getValue())
                                        && !each.getValue().cursed()
                                        && sheet.isTrainedWith(each.getValue()))
                                .sorted(Comparator.comparingInt(each -> price(each.getKey())))
                                .map(Map.Entry::getKey))
                .filter(ref -> isIn(ref, place))
                .distinct()
                .toList();
    }

    public int price(Ref<Item> ref) {
        return module.find(Kind.ITEM, ref)
                .map(item -> MagicItems.price(module, item))
                .orElse(0);
    }

    /** Below 0 where it has chosen more than it can pay for. */
    public int left(Creature hero) {
        return offered.gold()
                + offered.equipment().stream().mapToInt(this::price).sum()
                - hero.equipment().stream().mapToInt(this::price).sum();
    }

    /** With an item in a place, or with the place empty if that item is in it already. Giving gear up earns no gold to keep. */
    public Creature toggled(Creature hero, Place place, Ref<Item> item) {
        List<Ref<Item>> rest = Lists.without(hero.equipment(), ref -> isIn(ref, place));
        Creature changed = hero.withEquipment(
                hero.equipment().contains(item)
                        ? rest
                        : place == Place.MELEE ? Lists.both(List.of(item), rest) : Lists.plus(rest, item));
        return changed.withGold(Math.max(0, Math.min(offered.gold(), left(changed))));
    }
}
