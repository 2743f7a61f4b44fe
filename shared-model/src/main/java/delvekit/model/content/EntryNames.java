package delvekit.model.content;

import delvekit.model.core.Ref;

/** Gives the name behind a reference, so that a primitive can describe itself. */
@FunctionalInterface
public interface EntryNames {
    String of(Class<?> type, Ref<?> ref);
}
