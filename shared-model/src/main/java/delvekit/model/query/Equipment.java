package delvekit.model.query;

import delvekit.model.content.effect.RuinEffect;
import delvekit.model.content.item.Item;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.sheet.AttackProfile;
import delvekit.model.sheet.MagicItems;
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

    /** What an effect that destroys gear would take. */
    public static Optional<Ref<Item>> ruined(World world, Actor actor, RuinEffect ruin) {
        GameModule module = world.module();
        return ruin.among().stream()
                .flatMap(gear -> gear == RuinEffect.Gear.WEAPON
                        ? wielded(actor).stream()
                        : actor.equipment().stream()
                                .filter(ref -> module.find(Kind.ITEM, ref)
                                        .filter(item -> item.slot().name().equals(gear.name()))
                                        .isPresent()))
                .filter(ref -> module.find(Kind.ITEM, ref)
                        .filter(item -> (ruin.magic() || !MagicItems.isMagic(module, item))
                                && (!ruin.category().isSet()
                                        || MagicItems.enchanted(module, item)
                                                .keywords()
                                                .contains(ruin.category())))
                        .isPresent())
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
