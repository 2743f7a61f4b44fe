package delvekit.model.core;

import org.jspecify.annotations.Nullable;

/** A key that is equal only for the very same object, where comparing contents would cost more than is saved. */
public record IdentityKey(Object what, Class<?> purpose) {
    @Override
    public int hashCode() {
        return System.identityHashCode(what) ^ purpose.hashCode();
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof IdentityKey identityKey && identityKey.what == what && identityKey.purpose == purpose;
    }
}
