package delvekit.model.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Changed copies of immutable lists, and questions about them. On the short lists of a fight, setting up a stream costs more than the work. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> plus(List<? extends T> list, T item) {
        List<T> all = new ArrayList<>(list.size() + 1);
        all.addAll(list);
        all.add(item);
        return Collections.unmodifiableList(all);
    }

    public static <T> List<T> without(List<T> list, Predicate<? super T> unwanted) {
        return sifted(list, unwanted, false);
    }

    public static <T> List<T> where(List<T> list, Predicate<? super T> wanted) {
        return sifted(list, wanted, true);
    }

    private static <T> List<T> sifted(List<T> list, Predicate<? super T> test, boolean wanted) {
        List<T> kept = null;
        for (int i = 0, size = list.size(); i < size; i++) {
            T item = list.get(i);
            if (test.test(item) == wanted) {
                kept = kept == null ? new ArrayList<>(size - i) : kept;
                kept.add(item);
            }
        }
        return kept == null ? Collections.emptyList() : Collections.unmodifiableList(kept);
    }

    public static <T, R> List<R> map(List<T> list, Function<? super T, ? extends R> change) {
        int size = list.size();
        List<R> all = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            all.add(change.apply(list.get(i)));
        }
        return Collections.unmodifiableList(all);
    }

    /** The place of the first that passes a test, or -1. */
    public static <T> int indexOf(List<T> list, Predicate<? super T> test) {
        for (int i = 0, size = list.size(); i < size; i++) {
            if (test.test(list.get(i))) {
                return i;
            }
        }
        return -1;
    }

    public static <T> Optional<T> first(List<T> list, Predicate<? super T> test) {
        int index = indexOf(list, test);
        return index < 0 ? Optional.empty() : Optional.of(list.get(index));
    }

    public static <T> boolean any(List<T> list, Predicate<? super T> test) {
        return indexOf(list, test) >= 0;
    }

    public static <T> boolean none(List<T> list, Predicate<? super T> test) {
        return indexOf(list, test) < 0;
    }

    public static <T> boolean all(List<T> list, Predicate<? super T> test) {
        return indexOf(list, item -> !test.test(item)) < 0;
    }

    public static <T> int sum(List<T> list, ToIntFunction<? super T> amount) {
        int sum = 0;
        for (int i = 0, size = list.size(); i < size; i++) {
            sum += amount.applyAsInt(list.get(i));
        }
        return sum;
    }

    /** The highest amount, and never less than the floor. */
    public static <T> int highest(List<T> list, int floor, ToIntFunction<? super T> amount) {
        int highest = floor;
        for (int i = 0, size = list.size(); i < size; i++) {
            highest = Math.max(highest, amount.applyAsInt(list.get(i)));
        }
        return highest;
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
