package delvekit.model.rules;

import delvekit.model.state.Tally;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A creature's counts, while a command changes them. */
public final class Tallies {
    private record Key(Tally.Sort sort, String of) {}

    private final Map<Key, Integer> counts = new LinkedHashMap<>();

    Tallies(List<Tally> saved) {
        saved.forEach(tally -> set(tally.sort(), tally.of(), tally.count()));
    }

    public int get(Tally.Sort sort, Object of) {
        return counts.isEmpty() ? 0 : counts.getOrDefault(new Key(sort, of.toString()), 0);
    }

    public int get(Tally.Sort sort) {
        return get(sort, "");
    }

    public boolean has(Tally.Sort sort, Object of) {
        return get(sort, of) > 0;
    }

    /** Everything that has a count of one sort. */
    public List<String> all(Tally.Sort sort) {
        return counts.keySet().stream()
                .filter(key -> key.sort() == sort)
                .map(Key::of)
                .toList();
    }

    void set(Tally.Sort sort, Object of, int count) {
        if (count > 0) {
            counts.put(new Key(sort, of.toString()), count);
        } else {
            counts.remove(new Key(sort, of.toString()));
        }
    }

    void add(Tally.Sort sort, Object of, int amount) {
        set(sort, of, (int) Math.min(Integer.MAX_VALUE, (long) get(sort, of) + amount));
    }

    void clear(Tally.Sort sort) {
        counts.keySet().removeIf(key -> key.sort() == sort);
    }

    void clear(Tally.Until moment) {
        counts.keySet().removeIf(key -> key.sort().isClearedBy(moment));
    }

    List<Tally> saved() {
        return counts.entrySet().stream()
                .map(each -> new Tally(each.getKey().sort(), each.getKey().of(), each.getValue()))
                .toList();
    }
}
