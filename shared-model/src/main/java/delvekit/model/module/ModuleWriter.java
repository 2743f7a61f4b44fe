package delvekit.model.module;

import delvekit.model.content.Manifest;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a module to a folder, touching only the files that changed. */
public final class ModuleWriter {
    private ModuleWriter() {}

    /**
     * All or nothing. Throws {@link ChangedOutside} rather than overwrite or delete what it has not seen.
     *
     * @param before what the folder held when it was opened or last saved
     * @return the files written
     */
    public static List<String> save(Path folder, Shelf before, Shelf after) throws IOException {
        Map<String, Entry<?>> seen = new TreeMap<>();
        Map<String, Entry<?>> written = new LinkedHashMap<>();
        for (Shelf.Change change : after.differencesFrom(before)) {
            change.before().ifPresent(entry -> seen.put(entry.file(), entry));
            change.after().ifPresent(entry -> written.put(entry.file(), entry));
        }
        List<String> deleted = Lists.without(List.copyOf(seen.keySet()), written::containsKey);
        List<String> files = List.copyOf(written.keySet());
        if (!seen.isEmpty() || !written.isEmpty()) {
            Transaction.run(
                    folder.toRealPath(),
                    () -> {
                        for (String file : Lists.both(deleted, files)) {
                            requireOneOf(
                                    folder,
                                    file,
                                    Stream.concat(
                                            Stream.of(seen, written).map(known -> known.get(file)),
                                            deleted.stream()
                                                    .filter(file::equalsIgnoreCase)
                                                    .map(seen::get)));
                        }
                    },
                    deleted,
                    written);
        }
        return files;
    }

    private static void requireOneOf(Path folder, String file, Stream<@Nullable Entry<?>> known) throws IOException {
        Listing.requireNoLink(folder, folder.resolve(file));
        if (Files.isRegularFile(folder.resolve(file))) {
            byte[] found = Disk.read(folder.resolve(file));
            if (known.noneMatch(entry -> entry != null && Arrays.equals(entry.bytes(), found))) {
                throw new ChangedOutside(file);
            }
        }
    }

    /** Writes a whole module, with its libraries, into a folder that is empty or does not exist. */
    public static void create(Path folder, GameModule module) throws IOException {
        Transaction.recover(folder.toAbsolutePath().normalize());
        Disk.requireEmpty(folder);
        Transaction.run(
                Files.createDirectories(folder).toRealPath(),
                () -> Disk.requireEmpty(folder),
                List.of(),
                files(module));
    }

    /** Its own entries and its libraries', by path. */
    public static SortedMap<String, Entry<?>> files(GameModule module) {
        SortedMap<String, Entry<?>> files = new TreeMap<>();
        module.own().all().forEach(entry -> files.put(entry.file(), entry));
        module.surroundings().libraries().forEach((name, library) -> {
            if (!library.equals(ModuleReader.coreRules())) {
                files(library)
                        .forEach((file, entry) -> files.put(ModuleReader.LIBRARIES + "/" + name + "/" + file, entry));
            }
        });
        return files;
    }

    /** Rewrites every sound file in canonical form. A module of a newer format is left alone. */
    public static List<String> format(Path folder, GameModule module) throws IOException {
        Shelf canonical = module.own();
        for (Entry<?> entry : module.manifest().format() > Manifest.FORMAT
                ? List.<Entry<?>>of()
                : module.own().all()) {
            canonical = canonical.with(entry.canonical());
        }
        return save(folder, module.own(), canonical);
    }
}
