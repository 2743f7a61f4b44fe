package delvekit.model.storage;

import delvekit.model.content.campaign.Manifest;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.Shelf;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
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
            ModuleTransaction.run(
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

    /** The module as it is to be saved. Once this build has written one of its entries, an older one could not be trusted to read it. */
    public static GameModule stamped(GameModule module, Shelf before) {
        boolean written = module.own().differencesFrom(before).stream()
                .flatMap(change -> change.after().stream())
                .anyMatch(entry -> entry.kind().hasForm() || entry.kind().equals(Kind.EXAMPLE));
        return written
                        && module.manifest().format() < Manifest.FORMAT
                        && module.entry(Kind.MODULE, Kind.MODULE.name())
                                .filter(Entry::isBroken)
                                .isEmpty()
                ? module.withManifest(settings -> settings.withFormat(Manifest.FORMAT))
                : module;
    }

    private static void requireOneOf(Path folder, String file, Stream<@Nullable Entry<?>> known) throws IOException {
        FolderListing.requireNoLink(folder, folder.resolve(file));
        if (Disk.isFile(folder.resolve(file))) {
            byte[] found = Disk.read(folder.resolve(file));
            if (known.noneMatch(entry -> entry != null && Arrays.equals(entry.bytes(), found))) {
                throw new ChangedOutside(file);
            }
        }
    }

    /** Writes a whole module, with its libraries, into a folder that is empty or does not exist. */
    public static void create(Path folder, GameModule module) throws IOException {
        create(folder, files(module));
    }

    private static void create(Path folder, Map<String, Entry<?>> files) throws IOException {
        ModuleTransaction.recover(folder.toAbsolutePath().normalize());
        Disk.requireEmpty(folder);
        ModuleTransaction.run(
                Files.createDirectories(folder).toRealPath(), () -> Disk.requireEmpty(folder), List.of(), files);
    }

    /**
     * Writes a module into a new folder, with every other file of the folder or package that it came from.
     *
     * @param stored the entries that were read from there, which the module's own replace
     */
    public static void copy(Path from, Shelf stored, Path folder, GameModule module) throws IOException {
        if (!Disk.isFile(from) && !Files.isDirectory(from)) {
            create(folder, module);
            return;
        }
        try (Closeable source = Files.isDirectory(from) ? () -> {} : ModuleFolder.open(from)) {
            Map<String, StoredFile> others = OtherFiles.all(
                    source instanceof ModuleFolder zipped ? zipped.root() : DiskFile.at(from.toRealPath()), "");
            Lists.both(stored.all(), module.own().all()).forEach(entry -> others.remove(entry.file()));
            Map<String, Entry<?>> entries = files(module);
            // A library that is still there is copied as it is, zipped or not.
            others.keySet().stream()
                    .filter(file -> file.startsWith(ModuleReader.LIBRARIES + "/"))
                    .map(file -> file.replaceFirst("(?is)^([^/]*/[^/]*?)(\\.zip|/.*)?$", "$1/"))
                    .distinct()
                    .forEach(library -> entries.keySet().removeIf(file -> file.startsWith(library)));
            create(folder, entries);
            for (Map.Entry<String, StoredFile> other : others.entrySet()) {
                Path target = OtherFiles.within(folder, other.getKey());
                // The new folder may have hidden files of its own.
                if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
                    other.getValue().copyTo(target);
                }
            }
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
