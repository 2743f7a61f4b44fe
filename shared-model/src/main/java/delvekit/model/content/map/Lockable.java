package delvekit.model.content.map;

import delvekit.model.content.effect.Effect;
import delvekit.model.content.item.Item;
import delvekit.model.core.Ref;
import java.util.List;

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
