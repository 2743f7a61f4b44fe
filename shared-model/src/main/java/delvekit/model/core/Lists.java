package delvekit.model.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Changed copies of immutable lists. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<? extends T> list, T item) {
        List<T> all = new ArrayList<>(list.size() + 1);
        all.addAll(list);
        all.add(item);
        return Collections.unmodifiableList(all);
    }

    public static <T> List<T> without(List<T> list, Predicate<? super T> unwanted) {
        List<T> kept = new ArrayList<>(list.size());
        for (T item : list) {
            if (!unwanted.test(item)) {
                kept.add(item);
            }
        }
        return Collections.unmodifiableList(kept);
    }

    public static <T> List<T> changed(List<? extends T> list, Consumer<List<T>> change) {
        List<T> copy = new ArrayList<>(list);
        change.accept(copy);
        return List.copyOf(copy);
    }

    public static <T> List<T> both(List<? extends T> first, List<? extends T> second) {
        List<T> all = new ArrayList<>(first.size() + second.size());
        all.addAll(first);
        all.addAll(second);
        return Collections.unmodifiableList(all);
    }

    /** The first list, less one item for each in the second. */
    public static <T> List<T> minus(List<? extends T> list, List<? extends T> taken) {
        return Lists.<T>changed(list, left -> taken.forEach(left::remove));
    }
}
