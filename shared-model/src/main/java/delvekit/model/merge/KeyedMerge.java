package delvekit.model.merge;

import static java.util.stream.Collectors.joining;

import delvekit.model.core.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Merges lists whose items are known by a key, such as a placed thing's id or a node's title. */
record KeyedMerge<T>(
        MergeChoices choices, Function<T, Object> key, Function<T, String> name, Function<T, String> words) {
    /** Merges an item that both sides have. */
    interface Item<T> {
        T merge(String place, Optional<T> base, T ours, T theirs);
    }

    /** Whether the keys tell the items of each list apart. */
    boolean suits(Hunk<T> lists) {
        return Stream.of(lists.base(), lists.ours(), lists.theirs())
                .allMatch(list -> keyed(list).size() == list.size());
    }

    private Map<Object, T> keyed(List<T> list) {
        Map<Object, T> keyed = new LinkedHashMap<>();
        list.forEach(item -> keyed.put(key.apply(item), item));
        return keyed;
    }

    List<T> merge(String place, Hunk<T> lists, Item<T> both) {
        Map<Object, T> base = keyed(lists.base());
        Map<Object, T> ours = keyed(lists.ours());
        Map<Object, T> theirs = keyed(lists.theirs());
        List<T> merged = new ArrayList<>();
        for (Object each : takesTheirOrder(place, base, ours, theirs) ? woven(theirs, ours) : woven(ours, theirs)) {
            Optional<T> was = Optional.ofNullable(base.get(each));
            Optional<T> our = Optional.ofNullable(ours.get(each));
            Optional<T> their = Optional.ofNullable(theirs.get(each));
            T any = our.or(() -> their).orElseThrow();
            if (our.equals(their)) {
                merged.add(any);
            } else if (our.isPresent() && their.isPresent()) {
                merged.add(both.merge(MergeChoices.within(place, name.apply(any)), was, our.get(), their.get()));
            } else {
                choices.settle(
                                MergeChoices.within(place, name.apply(any)),
                                was,
                                our,
                                their,
                                item -> item.map(words).orElse(""))
                        .ifPresent(merged::add);
            }
        }
        return merged;
    }

    private boolean takesTheirOrder(String place, Map<Object, T> base, Map<Object, T> ours, Map<Object, T> theirs) {
        Function<Map<Object, T>, List<Object>> order = side -> side.keySet().stream()
                .filter(each -> base.containsKey(each) && ours.containsKey(each) && theirs.containsKey(each))
                .toList();
        List<Object> our = order.apply(ours);
        return !our.equals(choices.settle(
                MergeChoices.within(place, "their order"),
                order.apply(base),
                our,
                order.apply(theirs),
                keys -> keys.stream().map(base::get).map(name).collect(joining(", "))));
    }

    /** The keys of one side in its order, with each that only the other has before the shared one that it precedes. */
    private List<Object> woven(Map<Object, T> leading, Map<Object, T> other) {
        Map<Object, List<Object>> before = new HashMap<>();
        List<Object> waiting = new ArrayList<>();
        for (Object each : other.keySet()) {
            if (leading.containsKey(each)) {
                before.put(each, List.copyOf(waiting));
                waiting.clear();
            } else {
                waiting.add(each);
            }
        }
        List<Object> keys = new ArrayList<>();
        for (Object each : leading.keySet()) {
            keys.addAll(before.getOrDefault(each, List.of()));
            keys.add(each);
        }
        return Lists.both(keys, waiting);
    }
}
