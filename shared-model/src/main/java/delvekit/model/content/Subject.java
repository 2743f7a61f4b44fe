package delvekit.model.content;

import delvekit.model.core.Ref;

/** A creature, as tests see it. */
public interface Subject {
    boolean has(Ref<Condition> condition);

    boolean isOf(Ref<Race> race);
    /** Whether it is attacking from a distance, in the roll being worked out. */
    boolean shooting();
    /** Whether the creature that it is attacking has yet to act, or cannot. */
    boolean foeOffGuard();
}
