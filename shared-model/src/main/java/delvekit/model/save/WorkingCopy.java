package delvekit.model.save;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One folder of a module, known again after it has been renamed, moved or reached by a link. A copy of the folder has the
 * module's id too, but is another working copy, and so is a different module at the same path.
 *
 * @param name of its folders of backups and playtests
 */
public record WorkingCopy(String name) {
    private static final String RECORD = "module-folder.record";

    /**
     * Where it was last seen.
     *
     * @param identity what the file system knows the folder by, which a rename keeps and a copy does not
     */
    public record Sighting(String module, String path, String identity) {}

    private static Path all() {
        return Disk.home().resolve("recovery");
    }

    /** For its journals and backups. */
    public Path recovery() {
        return all().resolve(name);
    }

    /** Finds it, and notes where it now is. */
    public static synchronized WorkingCopy of(Path location, GameModule module) {
        Sighting now = sighting(location, module.id());
        // While its module.json is being mended, a module has no id to go by.
        boolean nameless = module.entry(Kind.MODULE, Kind.MODULE.name())
                .flatMap(Entry::value)
                .isEmpty();
        Map<WorkingCopy, Sighting> known = known();
        known.values()
                .removeIf(seen -> !(nameless
                        ? seen.path().equals(now.path())
                        : seen.module().equals(now.module())));
        Optional<WorkingCopy> found = Stream.<Predicate<Sighting>>of(
                        seen -> seen.equals(now),
                        seen -> seen.identity().equals(now.identity()) && !isStillThere(seen),
                        seen -> seen.path().equals(now.path()) && !wasRenamed(seen),
                        seen -> !isStillThere(seen) && !wasRenamed(seen))
                .flatMap(test -> known.keySet().stream().filter(copy -> test.test(requireNonNull(known.get(copy)))))
                .findFirst();
        WorkingCopy copy = found.orElseGet(() -> new WorkingCopy(Ids.free(
                Ids.slug(String.valueOf(location.getFileName())) + "-" + Ids.derive(location.toString()),
                name -> Files.exists(all().resolve(name).resolve(RECORD)))));
        if (!now.equals(known.get(copy)) && !(nameless && found.isPresent())) {
            copy.note(now);
        }
        return copy;
    }

    /** A module with no id of its own goes by its name, which a save can change. */
    public void follow(Path location, GameModule module) {
        Sighting now = sighting(location, module.id());
        if (!read(recovery()).equals(Optional.of(now))) {
            note(now);
        }
    }

    private void note(Sighting now) {
        try {
            Disk.write(recovery().resolve(RECORD), Schema.write(now).getBytes(UTF_8));
        } catch (IOException failure) {
            // The journal and the backups fail for the same cause, and say so.
            System.getLogger("delvekit").log(System.Logger.Level.DEBUG, failure);
        }
    }

    private static Map<WorkingCopy, Sighting> known() {
        Map<WorkingCopy, Sighting> known = new LinkedHashMap<>();
        Stream.ofNullable(all().toFile().listFiles())
                .flatMap(Arrays::stream)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .forEach(folder ->
                        read(folder.toPath()).ifPresent(seen -> known.put(new WorkingCopy(folder.getName()), seen)));
        return known;
    }

    private static Optional<Sighting> read(Path folder) {
        try {
            return Optional.of(Schema.read(Sighting.class, Disk.text(Disk.read(folder.resolve(RECORD)))));
        } catch (IOException | BadInput none) {
            return Optional.empty();
        }
    }

    private static Sighting sighting(Path location, String module) {
        try {
            Path real = location.toRealPath();
            BasicFileAttributes attributes = Files.readAttributes(real, BasicFileAttributes.class);
            // Windows gives no key, but there too a copy is newly created and a renamed folder is not.
            return new Sighting(
                    module,
                    real.toString(),
                    Objects.toString(
                            attributes.fileKey(), attributes.creationTime().toString()));
        } catch (IOException gone) {
            return new Sighting(module, location.toString(), "");
        }
    }

    private static boolean isStillThere(Sighting seen) {
        return sighting(Path.of(seen.path()), seen.module()).equals(seen);
    }

    /** Whether it lives on under another name beside its old place, so that no copy may take its history. */
    private static boolean wasRenamed(Sighting seen) {
        return Stream.ofNullable(Path.of(seen.path()).toFile().getParentFile())
                .flatMap(parent -> Stream.ofNullable(parent.listFiles()))
                .flatMap(Arrays::stream)
                .anyMatch(beside -> new File(beside, ModuleReader.MANIFEST).exists()
                        && sighting(beside.toPath(), "").identity().equals(seen.identity()));
    }
}
