package delvekit.model.check;

import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/** The way that one entry's checks ask about the rest of the module. It notes what they asked. */
final class Inquiry {
    final GameModule module;
    final Set<Topic> needs = new HashSet<>();
    private final Supplier<Index> index;

    Inquiry(GameModule module, Supplier<Index> index) {
        this.module = module;
        this.index = index;
    }

    Set<Fact> facts(Topic.Sort sort, String key) {
        Topic topic = new Topic(sort, key);
        needs.add(topic);
        return index.get().on(topic);
    }

    boolean has(Topic.Sort sort, String key) {
        return !facts(sort, key).isEmpty();
    }

    /** In order. */
    Set<String> keys(Topic.Sort sort) {
        needs.add(Topic.keysOf(sort));
        return index.get().keys(sort);
    }

    void needsAll(Kind<?>... kinds) {
        Arrays.stream(kinds).map(Topic::of).forEach(needs::add);
    }
}
