package delvekit.model.module;

import static java.util.Objects.requireNonNull;

import delvekit.model.content.Manifest;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lazy;
import delvekit.model.core.Limits;
import delvekit.model.core.Problem;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** Reads a module from a folder, a zip of one, or the program's own resources. */
public final class ModuleReader {
    public static final String CORE_RULES = "core-rules";
    public static final String MANIFEST = Kind.MODULE.file(Kind.MODULE.name());
    static final String LIBRARIES = "libraries";
    private static final Lazy<GameModule> CORE = new Lazy<>(() -> builtIn(CORE_RULES, Map.of()));

    private final Map<String, GameModule> builtIns;
    private long bytes;
    private int files;

    private ModuleReader(Map<String, GameModule> builtIns) {
        this.builtIns = builtIns;
    }

    public static GameModule coreRules() {
        return CORE.get();
    }

    public static GameModule open(Path path) throws IOException {
        return new ModuleReader(Map.of(CORE_RULES, coreRules())).read(path, 0);
    }

    /** A module that is packaged with the program. */
    public static GameModule builtIn(String name) {
        return builtIn(name, Map.of(CORE_RULES, coreRules()));
    }

    private static GameModule builtIn(String name, Map<String, GameModule> builtIns) {
        String folder = "/delvekit/modules/" + name;
        try {
            URL manifest = requireNonNull(ModuleReader.class.getResource(folder + "/" + MANIFEST), name);
            if (!(manifest.openConnection() instanceof JarURLConnection inJar)) {
                return new ModuleReader(builtIns).read(Path.of(manifest.toURI()), 0);
            }
            try (FileSystem jar =
                    FileSystems.newFileSystem(Path.of(inJar.getJarFileURL().toURI()))) {
                return new ModuleReader(builtIns).read(jar.getPath(folder), 0);
            }
        } catch (IOException | URISyntaxException failure) {
            throw new IllegalStateException("The built-in module " + name + " cannot be read", failure);
        }
    }

    /** A module with nothing of its own but a name. */
    public static GameModule empty(String name) {
        return GameModule.of(Shelf.EMPTY, new GameModule.Surroundings(Map.of(CORE_RULES, coreRules()), List.of()))
                .withSetting("format", Manifest.FORMAT)
                .withSetting("id", Ids.slug(name) + "-" + Ids.mint())
                .withSetting("name", name);
    }

    /** The folder or package that a path means: people also point at the {@code module.json} in a folder. */
    public static Path locate(Path path) {
        Path whole = path.toAbsolutePath().normalize();
        return String.valueOf(whole.getFileName()).equalsIgnoreCase(MANIFEST)
                ? whole.resolve("..").normalize()
                : whole;
    }

    private GameModule read(Path given, int depth) throws IOException {
        Path path = locate(given).toRealPath();
        if (depth > Limits.NESTING) {
            throw new IOException("Libraries are nested past the limit of " + Limits.NESTING + ".");
        }
        if (Files.isDirectory(path)) {
            return readFolder(path, given, depth);
        }
        try (FileSystem zip = FileSystems.newFileSystem(path)) {
            List<Path> top = children(zip.getPath("/"));
            return readFolder(
                    top.size() == 1 && Files.isDirectory(top.get(0)) ? top.get(0) : zip.getPath("/"), given, depth);
        } catch (ProviderNotFoundException | ZipException notZip) {
            throw new IOException(
                    given + " is not a module: expected a folder that holds " + MANIFEST + ", or a whole zip of one.",
                    notZip);
        }
    }

    private GameModule readFolder(Path root, Path given, int depth) throws IOException {
        if (children(root).stream()
                .noneMatch(child -> String.valueOf(child.getFileName()).equalsIgnoreCase(MANIFEST))) {
            throw new IOException(
                    given + " is not a module: it has no " + MANIFEST + ". \"delvekit new FOLDER\" makes one.");
        }
        Map<String, GameModule> libraries = new TreeMap<>(builtIns);
        List<Problem> strays = new ArrayList<>();
        Shelf shelf = Shelf.EMPTY;
        Deque<Path> open = new ArrayDeque<>(children(root));
        while (!open.isEmpty()) {
            Path path = open.remove();
            String file = root.relativize(path).toString().replace('\\', '/');
            if (++files > Limits.MODULE_FILES || bytes > Limits.MODULE_BYTES) {
                throw new IOException(given + " is past the limit of 100,000 files or 4 GB.");
            }
            try {
                if (Files.isSymbolicLink(path)) {
                    throw new IOException(
                            "This is a link, and a module reads nothing outside itself. Copy the file in.");
                }
                if (file.startsWith(LIBRARIES + "/")) {
                    libraries.put(
                            file.substring(LIBRARIES.length() + 1).replaceFirst("(?i)\\.zip$", ""),
                            read(path, depth + 1));
                } else if (Files.isDirectory(path)) {
                    open.addAll(children(path));
                } else {
                    shelf = shelve(shelf, path, file, strays);
                }
            } catch (IOException unreadable) {
                strays.add(stray(Problem.Severity.ERROR, file, Disk.explain(unreadable)));
            }
        }
        return GameModule.of(
                shelf, new GameModule.Surroundings(Collections.unmodifiableMap(libraries), List.copyOf(strays)));
    }

    private Shelf shelve(Shelf shelf, Path path, String file, List<Problem> strays) throws IOException {
        for (Kind<?> kind : Kind.ALL) {
            Optional<String> id = kind.idOf(file);
            if (id.isPresent()) {
                if (shelf.find(kind, id.get()).isPresent()) {
                    throw new IOException("Another file has the id \"" + id.get() + "\". Rename one.");
                }
                byte[] content = Disk.read(path);
                bytes += content.length;
                return shelf.with(Entry.read(kind, id.get(), file, content));
            }
        }
        if (file.matches("(?i).*\\.(json|yarn)")) {
            List<String> folders = Kind.ALL.stream()
                    .map(Kind::folder)
                    .filter(folder -> !folder.isEmpty())
                    .toList();
            strays.add(stray(
                    Problem.Severity.WARNING,
                    file,
                    "This file is not read. An entry has a name without spaces, directly in one of: "
                            + String.join(" ", folders)));
        }
        return shelf;
    }

    private static Problem stray(Problem.Severity severity, String file, String message) {
        return new Problem(severity, Kind.MODULE.address(Kind.MODULE.name()), file, 1, 0, message);
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> !String.valueOf(child.getFileName()).matches("\\..*|__MACOSX"))
                    .sorted()
                    .toList();
        }
    }
}
