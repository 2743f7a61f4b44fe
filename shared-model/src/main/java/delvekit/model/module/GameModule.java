package delvekit.model.module;

import delvekit.model.content.EntryNames;
import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.content.Stance;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Face;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Caches;
import delvekit.model.core.Ids;
import delvekit.model.core.Lazy;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.schema.Schema;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.text.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A module: its own entries over those that it inherits. Immutable; every edit gives a new one. */
public final class GameModule implements EntryNames {
    /** What was found around the entries: possible parents by name, and complaints about files that hold no entry. */
    public record Surroundings(Map<String, GameModule> libraries, List<Problem> strays) {
        /** Whether they were read from the same files. */
        public boolean isLike(Surroundings other) {
            return strays.equals(other.strays)
                    && libraries.keySet().equals(other.libraries.keySet())
                    && libraries.entrySet().stream().allMatch(each -> {
                        GameModule theirs = Objects.requireNonNull(other.libraries.get(each.getKey()));
                        return each.getValue().own.differencesFrom(theirs.own).isEmpty()
                                && each.getValue().surroundings.isLike(theirs.surroundings);
                    });
        }
    }

    public static final String CORE_RULES = "core-rules";

    private static final int MOST_DERIVED = 4096;

    private static final Map<Face, Entry<Picture>> FACES = Caches.bounded(512);

    private final Shelf own;
    private final Shelf inherited;
    private final Surroundings surroundings;
    private final Lazy<Program> program;
    private final Map<Kind<?>, Map<String, Optional<?>>> found = new ConcurrentHashMap<>();
    private final Map<Object, Object> derived = Caches.bounded(MOST_DERIVED);

    private GameModule(Shelf own, Shelf inherited, Surroundings surroundings, @Nullable Lazy<Program> program) {
        this.own = own;
        this.inherited = inherited;
        this.surroundings = surroundings;
        this.program = program != null ? program : new Lazy<>(this::compile);
    }

    public static GameModule of(Shelf own, Surroundings surroundings) {
        Shelf inherited = Shelf.EMPTY;
        for (String name : manifestOf(own).parents()) {
            GameModule parent = surroundings.libraries().get(name);
            for (Kind<?> kind : Kind.ALL) {
                inherited = parent == null || kind.equals(Kind.MODULE)
                        ? inherited
                        : inherited.under(parent.inherited, kind).under(parent.own, kind);
            }
        }
        return new GameModule(own, inherited, surroundings, null);
    }

    private static Manifest manifestOf(Shelf own) {
        return own.find(Kind.MODULE, Kind.MODULE.name())
                .flatMap(Entry::value)
                .orElseGet(() -> Schema.defaults(Manifest.class));
    }

    public Manifest manifest() {
        return find(Kind.MODULE, Kind.MODULE.name()).orElseGet(() -> manifestOf(own));
    }
    /** Names the folder of its saves. */
    public String id() {
        return Ids.slug(
                manifest().id().isBlank() ? manifest().name() : manifest().id());
    }

    public Shelf own() {
        return own;
    }

    public Shelf inherited() {
        return inherited;
    }

    public Surroundings surroundings() {
        return surroundings;
    }

    public Program program() {
        return program.get();
    }

    /** The entry that an author edits: the module's own, even a broken one, or else the inherited one, or else one that is derived. */
    public <T> Optional<Entry<T>> entry(Kind<T> kind, String id) {
        return own.find(kind, id).or(() -> inherited.find(kind, id)).or(() -> derivedEntry(kind, id));
    }

    /** A face, or a spell's scroll, potion or wand. These are known by their ids alone, and are in no list of the module's entries. */
    @SuppressWarnings("unchecked")
    private <T> Optional<Entry<T>> derivedEntry(Kind<T> kind, String id) {
        if (kind.equals(Kind.PICTURE)) {
            return Face.of(id).map(face -> (Entry<T>)
                    FACES.computeIfAbsent(face, unused -> Entry.of(Kind.PICTURE, id, kind.file(id), face.draw())));
        }
        return !kind.equals(Kind.ITEM)
                ? Optional.empty()
                : derive(
                        List.of(SpellItems.class, id),
                        Optional.class,
                        () -> SpellItems.named(this, id).map(item -> Entry.of(Kind.ITEM, id, kind.file(id), item)));
    }

    public Optional<Entry<?>> entry(Address address) {
        return Kind.named(address.kind()).flatMap(kind -> entry(kind, address.id()));
    }

    /** The value that the game uses. Where the module's own file is malformed, the inherited one stands in. */
    @SuppressWarnings("unchecked")
    public <T> Optional<T> find(Kind<T> kind, String id) {
        Map<String, Optional<?>> known = found.get(kind);
        Optional<?> value = known == null ? null : known.get(id);
        if (value == null) {
            value = own.find(kind, id)
                    .flatMap(Entry::value)
                    .or(() -> inherited
                            .find(kind, id)
                            .or(() -> derivedEntry(kind, id))
                            .flatMap(Entry::value));
            found.computeIfAbsent(kind, unused -> new ConcurrentHashMap<>()).put(id, value);
        }
        return (Optional<T>) value;
    }

    public <T> Optional<T> find(Kind<T> kind, Ref<? super T> ref) {
        return find(kind, ref.id());
    }

    public <T> List<T> findAll(Kind<T> kind, List<? extends Ref<? super T>> refs) {
        return refs.stream().flatMap(ref -> find(kind, ref).stream()).toList();
    }

    /** How a placed creature stands towards the party before anything has happened. One of no faction is hostile. */
    public Stance sideOf(PlacedCreature placed) {
        return find(Kind.FACTION, placed.faction()).map(Faction::party).orElse(Stance.HOSTILE);
    }

    /** Every readable entry of a kind, in the order of their ids. */
    @SuppressWarnings("unchecked")
    public <T> Map<Ref<T>, T> all(Kind<T> kind) {
        return derive(kind, Map.class, () -> {
            Map<Ref<T>, T> all = new LinkedHashMap<>();
            ids(kind).forEach(id -> find(kind, id).ifPresent(value -> all.put(Ref.to(id), value)));
            return Collections.unmodifiableMap(all);
        });
    }

    /** The same, less some whose files do not hold a word, such as a rare field's name. That spares reading the core rules whole. */
    @SuppressWarnings("unchecked")
    public <T> Map<Ref<T>, T> allThatMayHold(Kind<T> kind, String word) {
        return derive(List.of(kind, word), Map.class, () -> {
            Map<Ref<T>, T> all = new LinkedHashMap<>();
            for (Entry<T> entry : entries(kind)) {
                if (entry.mayHold(word)) {
                    find(kind, entry.id()).ifPresent(value -> all.put(Ref.to(entry.id()), value));
                }
            }
            return Collections.unmodifiableMap(all);
        });
    }

    /** Remembers something that follows from this module and the key alone. */
    public <T> T derive(Object key, Class<T> type, Supplier<T> source) {
        Object known = derived.get(key);
        if (known == null) {

            known = source.get();
            derived.put(key, known);
        }
        return type.cast(known);
    }

    public NavigableSet<String> ids(Kind<?> kind) {
        NavigableSet<String> ids = new TreeSet<>(own.of(kind).keySet());
        ids.addAll(inherited.of(kind).keySet());
        return ids;
    }

    /** An id for a new entry. Ids that differ only in case are one file on some systems. */
    public String freeId(Kind<?> kind, String name) {
        return freeId(kind, Ids.slug(name), "");
    }

    /** @param ending an asset's extension */
    public String freeId(Kind<?> kind, String stem, String ending) {
        Set<String> taken = ids(kind);
        return Ids.free(stem, id -> taken.stream().anyMatch((id + ending)::equalsIgnoreCase)) + ending;
    }

    /** The ids that a reference to the type may hold. */
    public Set<String> targets(Class<?> type) {
        return Kind.of(type)
                .<Set<String>>map(this::ids)
                .orElseGet(() -> program().titles());
    }

    public <T> List<Entry<T>> entries(Kind<T> kind) {
        return ids(kind).stream().flatMap(id -> entry(kind, id).stream()).toList();
    }

    public List<Entry<?>> entries() {
        return Kind.ALL.stream()
                .<Entry<?>>flatMap(kind -> entries(kind).stream())
                .toList();
    }

    /** Its own entries, and those of its libraries. The core rules are left out, since they know nothing of either. */
    public List<Entry<?>> authored() {
        GameModule core = surroundings.libraries().get(CORE_RULES);
        return Stream.concat(
                        own.all().stream(),
                        inherited.changesSince(core == null ? Shelf.EMPTY : core.own).stream()
                                .flatMap(change -> change.after().stream())
                                .filter(entry -> !owns(entry)))
                .toList();
    }

    public boolean owns(Entry<?> entry) {
        return own.find(entry.kind(), entry.id()).isPresent();
    }

    public boolean inherits(Entry<?> entry) {
        return inherited.find(entry.kind(), entry.id()).isPresent();
    }

    @Override
    public String of(Class<?> type, Ref<?> ref) {
        return ref.isSet()
                ? Kind.of(type)
                        .flatMap(kind -> entry(kind, ref.id()))
                        .map(Entry::name)
                        .orElse(ref.id())
                : "(none)";
    }

    /** An entry's name, for a player. */
    public Text shownName(Class<?> type, Ref<?> ref) {
        return Kind.of(type).flatMap(kind -> find(kind, ref.id())).orElse(null) instanceof Named named
                        && !named.name().isBlank()
                ? named.shownName()
                : Text.of(of(type, ref));
    }

    /** Sets an entry's value; for an inherited one, this makes the override. Refuses to overwrite a broken file. */
    public <T> GameModule with(Kind<T> kind, String id, T value) {
        Optional<Entry<T>> before = entry(kind, id);
        if (before.flatMap(Entry::value).equals(Optional.of(value))) {
            return this;
        }
        if (own.find(kind, id).filter(Entry::isBroken).isPresent()) {
            throw new BadInput("Mend the errors in " + before.orElseThrow().file()
                    + " first; changing it now would lose what could not be read.");
        }
        return with(Entry.of(kind, id, before.map(Entry::file).orElse(kind.file(id)), value));
    }

    public <T> GameModule update(Kind<T> kind, String id, UnaryOperator<T> change) {
        return find(kind, id).map(value -> with(kind, id, change.apply(value))).orElse(this);
    }

    public GameModule withManifest(UnaryOperator<Manifest> change) {
        return with(Kind.MODULE, Kind.MODULE.name(), change.apply(manifest()));
    }

    public GameModule with(Entry<?> entry) {
        return with(own.with(entry));
    }

    /** Deletes the module's own entry, which uncovers the inherited one if there is one. */
    public GameModule without(Kind<?> kind, String id) {
        return own.find(kind, id).isEmpty() ? this : with(own.without(kind, id));
    }

    /** With other entries of its own. */
    public GameModule with(Shelf shelf) {
        return !manifestOf(shelf).parents().equals(manifest().parents())
                ? of(shelf, surroundings)
                : new GameModule(shelf, inherited, surroundings, isSame(shelf, Kind.SCRIPT) ? program : null);
    }

    /** Frees what it has worked out, for a module that is kept but not in use. */
    public void rest() {
        found.clear();
        derived.clear();
    }

    /** Whether the entries of these kinds are the very same in both modules. */
    @SuppressWarnings("ReferenceEquality")
    public boolean shares(GameModule other, List<Kind<?>> kinds) {
        return inherited == other.inherited && kinds.stream().allMatch(kind -> isSame(other.own, kind));
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isSame(Shelf other, Kind<?> kind) {
        return own.of(kind) == other.of(kind);
    }

    private Program compile() {
        Map<String, Script> scripts = new LinkedHashMap<>();
        Stream.concat(own.of(Kind.SCRIPT).keySet().stream(), inherited.of(Kind.SCRIPT).keySet().stream())
                .forEach(id -> find(Kind.SCRIPT, id).ifPresent(script -> scripts.putIfAbsent(id, script)));
        return new Program(scripts);
    }
}
