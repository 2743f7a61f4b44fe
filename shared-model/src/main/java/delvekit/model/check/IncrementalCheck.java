package delvekit.model.check;

import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import delvekit.model.script.Compiler;
import delvekit.model.storage.ModuleReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The problems of a module that is being edited. After an edit it checks only the entries that changed, and those whose last
 * check asked about something that did. For one thread at a time.
 */
public final class IncrementalCheck {
    /** What one of these refers to is part of what it is, so a change there reaches its users too. */
    private static final Set<String> CONDUCTORS = Stream.of(
                    Kind.CREATURE,
                    Kind.RACE,
                    Kind.CLASS,
                    Kind.TEMPLATE,
                    Kind.FEAT,
                    Kind.TRAIT,
                    Kind.ITEM,
                    Kind.ENCHANTMENT,
                    Kind.CONDITION,
                    Kind.ACTION,
                    Kind.ZONE)
            .map(Kind::name)
            .collect(Collectors.toSet());

    /** The check of a core rule asks at most whether one of these exists. */
    private static final Set<Kind<?>> UNREAD = Set.of(Kind.MODULE, Kind.CREATURE, Kind.PICTURE, Kind.SOUND);

    private final Map<Address, List<FactTopic>> needs = new HashMap<>();
    private final Map<FactTopic, Set<Address>> askers = new HashMap<>();
    private final Map<Address, List<Problem>> problems = new HashMap<>();
    private final Function<Entry<?>, List<Problem>> media;
    private List<Problem> misnamed = List.of();
    private FactIndex index = new FactIndex();
    private @Nullable GameModule last;
    private int checked;

    /** @param media finds what only the runtime can, in one entry that is not built in */
    public IncrementalCheck(Function<Entry<?>, List<Problem>> media) {
        this.media = media;
    }

    public IncrementalCheck() {
        this(entry -> List.of());
    }

    /** Errors first, then by file and line. */
    public List<Problem> of(GameModule module) {
        GameModule before = last;
        // Should a check throw, the next starts afresh.
        last = null;
        Set<FactTopic> touched = new HashSet<>();
        Set<Address> stale =
                before != null && module.shares(before, List.of()) && keepsCoreRules(module) == keepsCoreRules(before)
                        ? since(before, module, touched)
                        : everything(module, touched);
        stale.forEach(address -> check(module, address, touched.contains(FactTopic.TYPES)));
        checked = stale.size();
        last = module;
        return Checker.ordered(Stream.concat(
                Lists.both(module.surroundings().strays(), misnamed).stream(),
                problems.values().stream().flatMap(List::stream)));
    }

    /** How many entries the last call had to look at. */
    public int checked() {
        return checked;
    }

    private static boolean isBuiltIn(Entry<?> entry) {
        return entry.equals(ModuleReader.coreRules().own().of(entry.kind()).get(entry.id()));
    }

    /** The core rules tell no story. */
    private static Set<StoryFact> factsIn(Entry<?> entry) {
        return isBuiltIn(entry) ? Set.of() : StoryFact.in(entry);
    }

    /** Nothing can be wrong with the core rules until one of them is replaced, so until then they are not even read. */
    private static boolean keepsCoreRules(GameModule module) {
        Shelf core = ModuleReader.coreRules().own();
        return module.derive(
                IncrementalCheck.class,
                Boolean.class,
                () -> module.authored().stream()
                        .allMatch(entry -> UNREAD.contains(entry.kind())
                                || core.find(entry.kind(), entry.id()).isEmpty()));
    }

    private Set<Address> everything(GameModule module, Set<FactTopic> touched) {
        needs.clear();
        askers.clear();
        problems.clear();
        List<Entry<?>> authored = module.authored();
        List<Entry<?>> entries = keepsCoreRules(module) ? authored : module.entries();
        // What is read of each alone is remembered, so all the cores can share that.
        entries.parallelStream().forEach(entry -> {
            entry.references();
            Checker.alone(entry);
            mediaFaults(entry);
        });
        index = FactIndex.of(authored);
        misnamed = FileNames.check(module);
        touched.add(FactTopic.TYPES);
        return entries.stream().map(Entry::address).collect(Collectors.toSet());
    }

    private Set<Address> since(GameModule before, GameModule module, Set<FactTopic> touched) {
        Set<Address> stale = new HashSet<>();
        List<Shelf.Change> changes = module.own().changesSince(before.own());
        if (changes.stream()
                .anyMatch(change ->
                        !change.before().map(Entry::file).equals(change.after().map(Entry::file)))) {
            misnamed = FileNames.check(module);
        }
        for (Shelf.Change change : changes) {
            Address address = change.kind().address(change.id());
            // Of two scripts that clash the first holds, and an override changes which that is.
            if (change.kind().equals(Kind.SCRIPT)
                    && module.inherited().find(change).isPresent()
                    && Stream.of(change.before(), change.after())
                            .anyMatch(entry -> entry.flatMap(Entry::value).isEmpty())) {
                return everything(module, touched);
            }
            index.replace(
                    before.entry(address).map(IncrementalCheck::factsIn).orElse(Set.of()),
                    module.entry(address).map(IncrementalCheck::factsIn).orElse(Set.of()),
                    touched::add);
            stale.add(address);
        }
        for (Deque<Address> changed = new ArrayDeque<>(stale); !changed.isEmpty(); ) {
            Address address = changed.remove();
            Stream.of(FactTopic.of(address), new FactTopic(FactTopic.Sort.KIND, address.kind()))
                    .filter(touched::add)
                    .flatMap(topic -> askers.getOrDefault(topic, Set.of()).stream())
                    .filter(asker -> stale.add(asker) && CONDUCTORS.contains(asker.kind()))
                    .forEach(changed::add);
        }
        if (touched.contains(FactTopic.TYPES)) {
            module.own().of(Kind.SCRIPT).values().stream()
                    .filter(script -> problems.containsKey(script.address())
                            || !module.program()
                                    .typeInference()
                                    .faults(script.id())
                                    .isEmpty())
                    .forEach(script -> stale.add(script.address()));
        }
        touched.forEach(topic -> stale.addAll(askers.getOrDefault(topic, Set.of())));
        return stale;
    }

    private void check(GameModule module, Address address, boolean typesChanged) {
        for (FactTopic topic : Objects.requireNonNullElse(needs.remove(address), List.<FactTopic>of())) {
            askers.computeIfPresent(topic, (unused, all) -> all.remove(address) && all.isEmpty() ? null : all);
        }
        boolean wasFaulty = problems.remove(address) != null;
        module.entry(address).ifPresent(entry -> {
            TrackedQueries queries = new TrackedQueries(module, () -> index);
            // Typing goes through every script. If it passed, and nothing that it reads has changed, it would pass
            // again.
            List<Problem> found = Lists.both(
                    Checker.check(
                            queries, entry, typesChanged || wasFaulty ? Compiler::errors : Compiler::errorsButOfType),
                    module.owns(entry) ? StoryChecks.check(queries, entry) : List.of());
            found = Lists.both(found, mediaFaults(entry));
            if (!found.isEmpty()) {
                problems.put(address, found);
            }
            needs.put(address, List.copyOf(queries.needs));
            queries.needs.forEach(topic ->
                    askers.computeIfAbsent(topic, unused -> new HashSet<>(2)).add(address));
        });
    }

    private List<Problem> mediaFaults(Entry<?> entry) {
        return isBuiltIn(entry) ? List.of() : media.apply(entry);
    }
}
