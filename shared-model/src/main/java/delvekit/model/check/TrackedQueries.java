package delvekit.model.check;

import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/** The way that one entry's checks ask about the rest of the module. It notes what they asked. */
final class TrackedQueries {
    final GameModule module;
    final Set<FactTopic> needs = new HashSet<>();
    private final Supplier<FactIndex> index;

    TrackedQueries(GameModule module, Supplier<FactIndex> index) {
        this.module = module;
        this.index = index;
    }

    Set<StoryFact> facts(FactTopic.Sort sort, String key) {
        FactTopic topic = new FactTopic(sort, key);
        needs.add(topic);
        return index.get().on(topic);
    }

    boolean has(FactTopic.Sort sort, String key) {
        return !facts(sort, key).isEmpty();
    }

    /** In order. */
    Set<String> keys(FactTopic.Sort sort) {
        needs.add(FactTopic.keysOf(sort));
        return index.get().keys(sort);
    }

    void needsAll(Kind<?>... kinds) {
        Arrays.stream(kinds).map(FactTopic::of).forEach(needs::add);
    }
}
