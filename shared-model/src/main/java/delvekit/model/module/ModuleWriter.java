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
import java.util.stream.Stream;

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
        if (Files.exists(folder)) {
            try (Stream<Path> children = Files.isDirectory(folder) ? Files.list(folder) : Stream.of(folder)) {
                if (children.anyMatch(
                        child -> !String.valueOf(child.getFileName()).startsWith("."))) {
                    throw new IOException(folder + " is not empty. Choose a new or empty folder.");
                }
            }
        }
        save(folder, Shelf.EMPTY, module.own());
        for (Map.Entry<String, GameModule> library :
                module.surroundings().libraries().entrySet()) {
            if (!library.getValue().equals(ModuleReader.coreRules())) {
                create(folder.resolve("libraries").resolve(library.getKey()), library.getValue());
            }
        }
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
