package delvekit.model.module;

import java.util.List;
import java.util.Optional;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** An immutable set of entries, by kind and id. */
public record Shelf(PSortedMap<String, PSortedMap<String, Entry<?>>> kinds) {
    public static final Shelf EMPTY = new Shelf(TreePMap.empty());

    private static final PSortedMap<String, Entry<?>> NONE = TreePMap.empty();

    /** The same object for as long as no entry of the kind changes. */
    public PSortedMap<String, Entry<?>> of(Kind<?> kind) {
        return kinds.getOrDefault(kind.name(), NONE);
    }

    @SuppressWarnings("unchecked")
    public <T> Optional<Entry<T>> find(Kind<T> kind, String id) {
        return Optional.ofNullable((Entry<T>) of(kind).get(id));
    }

    public Shelf with(Entry<?> entry) {
        return new Shelf(kinds.plus(entry.kind().name(), of(entry.kind()).plus(entry.id(), entry)));
    }

    public Shelf without(Kind<?> kind, String id) {
        return new Shelf(kinds.plus(kind.name(), of(kind).minus(id)));
    }

    public List<Entry<?>> all() {
        return Kind.ALL.stream().flatMap(kind -> of(kind).values().stream()).toList();
    }
}
