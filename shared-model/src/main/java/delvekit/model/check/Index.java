package delvekit.model.check;

import delvekit.model.module.GameModule;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The facts of a whole module, by topic. */
final class Index {
    private final Map<Topic.Sort, SortedMap<String, Set<Fact>>> facts = new EnumMap<>(Topic.Sort.class);

    static Index of(GameModule module) {
        Index index = new Index();
        module.entries().forEach(entry -> index.replace(Set.of(), Fact.in(entry), topic -> {}));
        return index;
    }

    private SortedMap<String, Set<Fact>> of(Topic.Sort sort) {
        return facts.computeIfAbsent(sort, unused -> new TreeMap<>());
    }

    Set<Fact> on(Topic topic) {
        return of(topic.sort()).getOrDefault(topic.key(), Set.of());
    }

    Set<String> keys(Topic.Sort sort) {
        return of(sort).keySet();
    }

    /** @param touched told of each topic whose facts change */
    void replace(Set<Fact> before, Set<Fact> after, Consumer<Topic> touched) {
        for (Fact fact : Stream.concat(before.stream(), after.stream())
                .filter(each -> before.contains(each) != after.contains(each))
                .toList()) {
            Topic topic = fact.topic();
            Set<Fact> known = of(topic.sort()).computeIfAbsent(topic.key(), unused -> new HashSet<>(2));
            boolean wasEmpty = known.isEmpty();
            if (!known.remove(fact)) {
                known.add(fact);
            }
            if (known.isEmpty()) {
                of(topic.sort()).remove(topic.key());
            }
            if (wasEmpty || known.isEmpty()) {
                touched.accept(Topic.keysOf(topic.sort()));
            }
            touched.accept(topic);
        }
    }
}
