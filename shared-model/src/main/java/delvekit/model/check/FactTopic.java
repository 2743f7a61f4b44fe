package delvekit.model.check;

import delvekit.model.core.Address;
import delvekit.model.module.Kind;

/** Something that one entry's problems can depend on. When it changes, that entry is checked again. */
record FactTopic(Sort sort, String key) {
    enum Sort {
        /** By address. */
        ENTRY,
        /** Any entry of a kind. */
        KIND,
        /** Which keys another sort has. */
        KEYS,
        /** By title or key. */
        NODE,
        /** By id. */
        LINE,
        /** All that decides the types of variables; it has one key, which is empty. */
        TYPES,
        /** What runs a node. The key is empty for a jump that is worked out, which could lead anywhere. */
        RUNS,
        /** What gives a variable a value. */
        WRITTEN,
        /** A word by which scripts can pick out a thing or a creature. */
        HANDLE,
        /** The name that a placed creature has of its own. */
        CAST,
        /** A quest and a stage that a script moves it to. */
        STAGE,
        /** A name of those whom a script may make friendly, with the node that does. It is empty for a whole fight. */
        SPARED,
        /** A node that a trigger runs before something. */
        GUARDS,
        /** The maps on which an encounter has creatures. */
        BATTLEFIELD
    }

    static final FactTopic TYPES = new FactTopic(Sort.TYPES, "");

    static FactTopic of(Address entry) {
        return new FactTopic(Sort.ENTRY, entry.entry().toString());
    }

    static FactTopic of(Kind<?> kind) {
        return new FactTopic(Sort.KIND, kind.name());
    }

    static FactTopic keysOf(Sort sort) {
        return new FactTopic(Sort.KEYS, sort.name());
    }
}
