package delvekit.model.sheet;

import delvekit.model.content.item.Item;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;

/** Keeps magic arms and armor in step with the plain items that they are made from. */
public final class BaseItems {
    private BaseItems() {}

    /** Puts in an edited item. A newly chosen base fills in its fields, and the module's own items that are based on it follow it. */
    public static GameModule with(GameModule module, String id, Item edited) {
        Item was = module.find(Kind.ITEM, id).orElse(edited);
        Item based = edited.base().equals(was.base()) || edited.base().id().equals(id)
                ? edited
                : module.find(Kind.ITEM, edited.base())
                        .map(plain -> edited.basedOn(edited.base(), plain))
                        .orElse(edited);
        boolean firstMagic = based.base().isSet()
                && !MagicItems.isMagic(was)
                && (based.enhancement() > 0 || !based.enchantments().isEmpty());
        Item now = based.withPricesMagic(based.pricesMagic() || firstMagic);
        GameModule changed = module.with(Kind.ITEM, id, now);
        for (Entry<Item> other : module.entries(Kind.ITEM)) {
            if (module.owns(other)
                    && !other.id().equals(id)
                    && !other.isBroken()
                    && other.value().orElseThrow().base().id().equals(id)) {
                changed = changed.update(Kind.ITEM, other.id(), item -> item.following(was, now));
            }
        }
        return changed;
    }
}
