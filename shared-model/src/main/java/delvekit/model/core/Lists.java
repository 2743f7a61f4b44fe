package delvekit.model.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Changed copies of immutable lists. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<? extends T> list, T item) {
        return Stream.<T>concat(list.stream(), Stream.of(item)).toList();
    }

    public static <T> List<T> without(List<T> list, Predicate<? super T> unwanted) {
        return list.stream().filter(item -> !unwanted.test(item)).toList();
    }

    public static <T> List<T> changed(List<? extends T> list, Consumer<List<T>> change) {
        List<T> copy = new ArrayList<>(list);
        change.accept(copy);
        return List.copyOf(copy);
    }

    public static <T> List<T> both(List<? extends T> first, List<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }

    /** The first list, less one item for each in the second. */
    public static <T> List<T> minus(List<? extends T> list, List<? extends T> taken) {
        return Lists.<T>changed(list, left -> taken.forEach(left::remove));
    }
}
