package delvekit.model.module;

import static java.util.stream.Collectors.toSet;

import delvekit.model.content.Manifest;
import delvekit.model.core.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Writes a module to a folder, touching only the files that changed. */
public final class ModuleWriter {
    private ModuleWriter() {}

    /**
     * Every file is written under a temporary name before any is renamed, so a full disk changes nothing.
     *
     * @param before what the folder held when it was opened or last saved
     * @return the files written
     */
    public static List<String> save(Path folder, Shelf before, Shelf after) throws IOException {
        List<Entry<?>> changed =
                after.all().stream().filter(entry -> !holds(before, entry)).toList();
        try {
            for (Entry<?> entry : changed) {
                Disk.stage(folder.resolve(entry.file()), entry.bytes());
            }
            for (Entry<?> entry : changed) {
                Disk.commit(folder.resolve(entry.file()));
            }
        } finally {
            for (Entry<?> entry : changed) {
                Path staged = Disk.staged(folder.resolve(entry.file()));
                if (Files.isRegularFile(staged)) {
                    Files.delete(staged);
                }
            }
        }
        Set<String> kept = after.all().stream().map(Entry::file).collect(toSet());
        for (Entry<?> entry : before.all()) {
            if (!kept.contains(entry.file())) {
                Files.deleteIfExists(folder.resolve(entry.file()));
            }
        }
        return changed.stream().map(Entry::file).toList();
    }

    private static boolean holds(Shelf shelf, Entry<?> entry) {
        return shelf.find(entry.kind(), entry.id())
                .filter(old -> old.equals(entry)
                        || (old.file().equals(entry.file()) && Arrays.equals(old.bytes(), entry.bytes())))
                .isPresent();
    }

    /** Writes a whole module, with its libraries, into a folder that is empty or does not exist. */
    public static void create(Path folder, GameModule module) throws IOException {
        Disk.requireEmpty(folder);
        for (Map.Entry<String, Entry<?>> each : files(module).entrySet()) {
            Disk.write(folder.resolve(each.getKey()), each.getValue().bytes());
        }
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
