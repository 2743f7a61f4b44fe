package delvekit.model.check;

import delvekit.model.module.Entry;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The facts of a whole module, by topic. */
final class FactIndex {
    private final Map<FactTopic.Sort, SortedMap<String, Set<StoryFact>>> facts = new EnumMap<>(FactTopic.Sort.class);

    static FactIndex of(List<Entry<?>> entries) {
        FactIndex index = new FactIndex();
        entries.forEach(entry -> index.replace(Set.of(), StoryFact.in(entry), topic -> {}));
        return index;
    }

    private SortedMap<String, Set<StoryFact>> of(FactTopic.Sort sort) {
        return facts.computeIfAbsent(sort, unused -> new TreeMap<>());
    }

    Set<StoryFact> on(FactTopic topic) {
        return of(topic.sort()).getOrDefault(topic.key(), Set.of());
    }

    Set<String> keys(FactTopic.Sort sort) {
        return of(sort).keySet();
    }

    /** @param touched told of each topic whose facts change */
    void replace(Set<StoryFact> before, Set<StoryFact> after, Consumer<FactTopic> touched) {
        for (StoryFact fact : Stream.concat(before.stream(), after.stream())
                .filter(each -> before.contains(each) != after.contains(each))
                .toList()) {
            FactTopic topic = fact.topic();
            Set<StoryFact> known = of(topic.sort()).computeIfAbsent(topic.key(), unused -> new HashSet<>(2));
            boolean wasEmpty = known.isEmpty();
            if (!known.remove(fact)) {
                known.add(fact);
            }
            if (known.isEmpty()) {
                of(topic.sort()).remove(topic.key());
            }
            if (wasEmpty || known.isEmpty()) {
                touched.accept(FactTopic.keysOf(topic.sort()));
            }
            touched.accept(topic);
        }
    }
}
