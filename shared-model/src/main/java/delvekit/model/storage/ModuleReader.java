package delvekit.model.storage;

import static java.util.Objects.requireNonNull;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lazy;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads a module from a folder, a zip of one, or the program's own resources. */
public final class ModuleReader {
    public static final String MANIFEST = Kind.MODULE.file(Kind.MODULE.name());
    public static final String LIBRARIES = "libraries";
    private static final Lazy<GameModule> CORE = new Lazy<>(() -> builtIn(GameModule.CORE_RULES, Map.of()));

    private record Seen(String stamp, Entry<?> entry) {}

    private final Map<String, GameModule> builtIns;
    private Map<String, Seen> seen = Map.of();

    private ModuleReader(Map<String, GameModule> builtIns) {
        this.builtIns = builtIns;
    }

    /** For reading one folder again and again. */
    public ModuleReader() {
        this(Map.of(GameModule.CORE_RULES, coreRules()));
    }

    public static GameModule coreRules() {
        return CORE.get();
    }

    public static GameModule open(Path path) throws IOException {
        return new ModuleReader().read(path, Shelf.EMPTY);
    }

    /**
     * Reads only the files that have been touched since this reader last did.
     *
     * @param known entries to use in place of new ones with the same content
     */
    public GameModule read(Path path, Shelf known) throws IOException {
        try (ModuleFolder folder = ModuleFolder.open(path)) {
            return readFolder(folder.root(), known, new FolderListing(path), 0);
        }
    }

    /** A module that is packaged with the program. */
    public static GameModule builtIn(String name) {
        return builtIn(name, Map.of(GameModule.CORE_RULES, coreRules()));
    }

    private static GameModule builtIn(String name, Map<String, GameModule> builtIns) {
        String folder = "/delvekit/modules/" + name;
        try {
            URL manifest = requireNonNull(ModuleReader.class.getResource(folder + "/" + MANIFEST), name);
            if (!(manifest.openConnection() instanceof JarURLConnection inJar)) {
                return new ModuleReader(builtIns).read(Path.of(manifest.toURI()), Shelf.EMPTY);
            }
            return GameModule.of(
                    PackagedModule.in(inJar.getJarFile(), folder.substring(1) + "/"),
                    new GameModule.Surroundings(builtIns, List.of()));
        } catch (IOException | URISyntaxException failure) {
            throw new IllegalStateException("The built-in module " + name + " cannot be read", failure);
        }
    }

    /** A module with nothing of its own but a name. */
    public static GameModule empty(String name) {
        return GameModule.of(
                        Shelf.EMPTY, new GameModule.Surroundings(Map.of(GameModule.CORE_RULES, coreRules()), List.of()))
                .withManifest(settings -> settings.withFormat(Manifest.FORMAT))
                .withManifest(settings -> settings.withId(Ids.slug(name) + "-" + Ids.mint()))
                .withManifest(settings -> settings.withName(name));
    }

    /** The folder or package that a path means: people also point at the {@code module.json} in a folder. */
    public static Path locate(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        return String.valueOf(whole.getFileName()).equalsIgnoreCase(MANIFEST)
                ? whole.resolve("..").normalize()
                : whole;
    }

    private GameModule library(FolderListing.Item item, FolderListing listing, int depth) throws IOException {
        if (depth > Limits.NESTING) {
            throw new FolderListing.PastLimit("Libraries are nested past the limit of " + Limits.NESTING + ".");
        }
        try (ModuleFolder folder = ModuleFolder.open(item.stored(), item.file())) {
            return new ModuleReader(builtIns).readFolder(folder.root(), Shelf.EMPTY, listing, depth);
        }
    }

    private GameModule readFolder(StoredFile root, Shelf known, FolderListing listing, int depth) throws IOException {
        Map<String, GameModule> libraries = new TreeMap<>(builtIns);
        List<Problem> strays = new ArrayList<>();
        List<FolderListing.Item> items =
                listing.of(root, (file, why) -> strays.add(stray(Problem.Severity.ERROR, file, why)));
        listing.reserve(Lists.without(items, item -> Kind.holding(item.file()).isEmpty() && !item.isLibrary()));
        Map<String, Seen> found = new HashMap<>();
        Shelf shelf = Shelf.EMPTY;
        for (FolderListing.Item item : items) {
            String file = item.file();
            Optional<Kind<?>> kind = Kind.holding(file);
            try {
                if (item.isLibrary()) {
                    libraries.put(
                            file.substring(LIBRARIES.length() + 1).replaceFirst("(?i)\\.zip$", ""),
                            library(item, listing, depth + 1));
                } else if (kind.isPresent()) {
                    Entry<?> entry = entry(kind.get(), item, known, listing);
                    if (shelf.find(entry.kind(), entry.id()).isPresent()) {
                        throw new IOException("Another file has the id \"" + entry.id() + "\". Rename one.");
                    }
                    found.put(file, new Seen(item.stored().stamp(), entry));
                    shelf = shelf.with(entry);
                } else {
                    List<String> folders = Kind.ALL.stream()
                            .map(Kind::folder)
                            .filter(folder -> !folder.isEmpty())
                            .distinct()
                            .toList();
                    strays.add(stray(
                            Problem.Severity.WARNING,
                            file,
                            "This file is not read. An entry has a name without spaces, directly in one of: "
                                    + String.join(" ", folders)));
                }
            } catch (FolderListing.PastLimit whole) {
                throw whole;
            } catch (IOException unreadable) {
                strays.add(stray(Problem.Severity.ERROR, file, Disk.explain(unreadable)));
            }
        }
        seen = found;
        return GameModule.of(
                shelf, new GameModule.Surroundings(Collections.unmodifiableMap(libraries), List.copyOf(strays)));
    }

    private <T> Entry<?> entry(Kind<T> kind, FolderListing.Item item, Shelf known, FolderListing listing)
            throws IOException {
        Seen last = seen.get(item.file());
        if (last != null && last.stamp().equals(item.stored().stamp())) {
            return last.entry();
        }
        byte[] content = item.read();
        listing.reserve(item, content);
        Entry<T> read = Entry.read(kind, kind.idOf(item.file()).orElseThrow(), item.file(), content);
        return known.find(kind, read.id())
                .filter(old -> Shelf.Change.alike(Optional.of(old), Optional.of(read)))
                .orElse(read);
    }

    private static Problem stray(Problem.Severity severity, String file, String message) {
        return new Problem(severity, Kind.MODULE.address(Kind.MODULE.name()), file, 1, 0, message);
    }
}
