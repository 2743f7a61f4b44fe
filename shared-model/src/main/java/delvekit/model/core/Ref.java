package delvekit.model.core;

import org.jspecify.annotations.Nullable;

/** A reference, by id, to an entry of type {@code T}. The empty id refers to nothing. */
@SuppressWarnings("UnusedTypeParameter") // The schema reads T to learn which kind is meant.
public record Ref<T>(String id) {
    public static <T> Ref<T> to(String id) {
        return new Ref<>(id);
    }

    public static <T> Ref<T> none() {
        return new Ref<>("");
    }

    /** The same reference, for a stand-in that only {@code U} implements. */
    public <U extends T> Ref<U> narrow() {
        return new Ref<>(id);
    }

    public boolean isSet() {
        return !id.isEmpty();
    }

    @Override
    public String toString() {
        return id;
    }

    // A record's own are slow until the optimising compiler has been at them.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ref<?> ref && id.equals(ref.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
