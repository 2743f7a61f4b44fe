package delvekit.model.module;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.pcollections.PSortedMap;
import org.pcollections.TreePMap;

/** An immutable set of entries, by kind and id. */
public record Shelf(PSortedMap<String, PSortedMap<String, Entry<?>>> kinds) {
    public static final Shelf EMPTY = new Shelf(TreePMap.empty());

    private static final PSortedMap<String, Entry<?>> NONE = TreePMap.empty();

    /** An entry that was added, replaced or deleted. */
    public record Change(Kind<?> kind, String id, Optional<Entry<?>> before, Optional<Entry<?>> after) {
        public String file() {
            return after.or(() -> before).orElseThrow().file();
        }

        /** False for one that was replaced by its like. */
        public boolean altersFile() {
            return !alike(before, after);
        }

        public static boolean alike(Optional<Entry<?>> one, Optional<Entry<?>> other) {
            return one.equals(other)
                    || (one.isPresent()
                            && other.isPresent()
                            && one.get().file().equals(other.get().file())
                            && Arrays.equals(one.get().bytes(), other.get().bytes()));
        }
    }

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

    /** With another's entries of one kind laid over its own. Where it has none, the two share them. */
    Shelf under(Shelf other, Kind<?> kind) {
        return other.of(kind).isEmpty()
                ? this
                : new Shelf(kinds.plus(
                        kind.name(), of(kind).isEmpty() ? other.of(kind) : of(kind).plusAll(other.of(kind))));
    }

    public Shelf without(Kind<?> kind, String id) {
        return new Shelf(kinds.plus(kind.name(), of(kind).minus(id)));
    }

    public List<Entry<?>> all() {
        return Kind.ALL.stream().flatMap(kind -> of(kind).values().stream()).toList();
    }

    public Optional<Entry<?>> find(Change change) {
        return Optional.ofNullable(of(change.kind()).get(change.id()));
    }

    public Shelf with(List<Change> changes) {
        Shelf shelf = this;
        for (Change change : changes) {
            shelf = change.after().isPresent()
                    ? shelf.with(change.after().get())
                    : shelf.without(change.kind(), change.id());
        }
        return shelf;
    }

    /** By identity. A kind in which nothing changed costs nothing, and the others one pass. */
    public List<Change> changesSince(Shelf older) {
        return Kind.ALL.stream()
                .flatMap(kind -> changesSince(older, kind).stream())
                .toList();
    }

    @SuppressWarnings("ReferenceEquality")
    public List<Change> changesSince(Shelf older, Kind<?> kind) {
        List<Change> changes = new ArrayList<>();
        if (of(kind) != older.of(kind)) {
            Iterator<Entry<?>> olds = older.of(kind).values().iterator();
            Iterator<Entry<?>> news = of(kind).values().iterator();
            Optional<Entry<?>> was = next(olds);
            Optional<Entry<?>> now = next(news);
            while (was.isPresent() || now.isPresent()) {
                int order = was.isEmpty()
                        ? 1
                        : now.isEmpty()
                                ? -1
                                : was.equals(now)
                                        ? 0
                                        : was.get().id().compareTo(now.get().id());
                if (!was.equals(now)) {
                    changes.add(new Change(
                            kind,
                            (order < 0 ? was : now).orElseThrow().id(),
                            was.filter(unused -> order <= 0),
                            now.filter(unused -> order >= 0)));
                }
                was = order <= 0 ? next(olds) : was;
                now = order >= 0 ? next(news) : now;
            }
        }
        return changes;
    }

    /** Only those that change a file. */
    public List<Change> differencesFrom(Shelf older) {
        return changesSince(older).stream().filter(Change::altersFile).toList();
    }

    private static Optional<Entry<?>> next(Iterator<Entry<?>> entries) {
        return entries.hasNext() ? Optional.of(entries.next()) : Optional.empty();
    }
}
