package delvekit.model.query;

import delvekit.model.content.item.Item;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a creature holds, and what is in the way of more. */
public final class Equipment {
    private Equipment() {}

    /** What it would have to take off to put an item on. */
    public static Optional<Ref<Item>> inTheWay(World world, Actor actor, Item item) {
        List<Ref<Item>> rivals = actor.equipment().stream()
                .filter(ref -> world.module()
                        .find(Kind.ITEM, ref)
                        .filter(worn -> worn.slot() == item.slot())
                        .isPresent())
                .toList();
        if (item.slot() == Item.Slot.WEAPON) {
            return rivals.stream()
                    .filter(ref -> world.module()
                            .find(Kind.ITEM, ref)
                            .filter(Item::cursed)
                            .isPresent())
                    .findFirst();
        }
        return rivals.size() < item.slot().room()
                ? Optional.empty()
                : rivals.stream()
                        .min(Comparator.comparing(ref -> world.module()
                                .find(Kind.ITEM, ref)
                                .filter(Item::cursed)
                                .isPresent()));
    }

    /** The weapon in its hand. */
    public static Optional<Ref<Item>> wielded(Actor actor) {
        return actor.sheet().attacks().stream()
                .map(AttackProfile::item)
                .filter(Ref::isSet)
                .findFirst();
    }

    public static Optional<Ref<Item>> breakable(World world, Actor actor) {
        return wielded(actor)
                .or(() -> actor.equipment().stream()
                        .filter(ref -> world.module()
                                .find(Kind.ITEM, ref)
                                .filter(item -> item.slot() == Item.Slot.SHIELD)
                                .isPresent())
                        .findFirst());
    }
}
