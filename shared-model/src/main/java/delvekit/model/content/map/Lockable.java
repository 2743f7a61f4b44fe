package delvekit.model.content.map;

import delvekit.model.content.effect.Effect;
import java.util.List;

import delvekit.model.content.item.Item;
import delvekit.model.core.Ref;

/** A door or a container. */
public interface Lockable {
    Ref<Item> key();

    /** The difficulty of picking it, or 0 where it cannot be picked. */
    int lock();

    List<Effect> trap();

int disarm();

default boolean hasLock() {
        return key().isSet() || lock() > 0;
    }
}
