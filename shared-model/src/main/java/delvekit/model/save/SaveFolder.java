package delvekit.model.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.model.state.GameState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The saves of one module: the quick-save, a few autosaves that take turns, and any number with names. Each folder of the
 * module has its own, and all its packages share theirs. Any of them can load the others', but never writes over them.
 */
public record SaveFolder(GameModule module, Path folder) {
    private static final String PACKAGES = "packages";
    /** Names the one whose saves lie directly in the module's folder of saves. The others have a folder there each. */
    private static final String OWNER = "owner.txt";

    public static final int AUTOSAVES = 3;
    private static final String EXTENSION = ".json";

    /**
     * @param state empty for a file that cannot be loaded
     * @param fault why not
     */
    public record Slot(Path file, String name, Instant written, Optional<GameState> state, String fault) {}

    /** For a player: a package's saves follow it to its next version. */
    public static SaveFolder at(Path location, GameModule module) {
        return Files.isDirectory(location) ? of(WorkingCopy.of(location, module), module) : of(PACKAGES, module);
    }

    public static SaveFolder of(WorkingCopy copy, GameModule module) {
        return of(copy.name(), module);
    }

    private static SaveFolder of(String user, GameModule module) {
        Path top = top(module);
        try {
            if (!Files.exists(top.resolve(OWNER))) {
                Disk.write(top.resolve(OWNER), user.getBytes(UTF_8));
            }
            return new SaveFolder(module, Files.readString(top.resolve(OWNER)).equals(user) ? top : top.resolve(user));
        } catch (IOException unwritable) {
            // A save will fail for the same cause, and say so.
            return new SaveFolder(module, top.resolve(user));
        }
    }

    private static Path top(GameModule module) {
        return Disk.home().resolve("saves").resolve(module.id());
    }

    /** In the same folder, after an edit. */
    public SaveFolder under(GameModule edited) {
        return new SaveFolder(edited, folder);
    }

    public Path quick() {
        return folder.resolve("quick.json");
    }

    /** The file's old picture goes, since it is of another moment. */
    public void write(Path file, String name, GameState state) throws IOException {
        SavedGame.write(file, module, name, state);
        Disk.delete(thumbnail(file));
    }

    /** Names that differ only in case share a file, as they would have to on some systems. */
    public Path named(String name) {
        return folder.resolve(
                "save-" + Ids.slug(name) + "-" + Ids.derive(name.strip().toLowerCase(Locale.ROOT)) + EXTENSION);
    }

    /** The one that is missing or oldest. */
    public Path nextAutosave() {
        return IntStream.rangeClosed(1, AUTOSAVES)
                .mapToObj(number -> folder.resolve("auto-" + number + EXTENSION))
                .min(Comparator.comparing(SaveFolder::written))
                .orElseThrow();
    }

    public static Path thumbnail(Path save) {
        return save.resolveSibling(stem(save) + ".png");
    }

    private static String stem(Path save) {
        return save.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }

    private static Instant written(Path file) {
        return Instant.ofEpochMilli(file.toFile().lastModified());
    }

    /** Its own, the newest first, and then those of the module's other folders and packages. */
    public List<Slot> list() throws IOException {
        Path top = top(module);
        List<Path> folders = Lists.both(List.of(folder, top), Files.isDirectory(top) ? Disk.children(top) : List.of());
        List<Slot> slots = new ArrayList<>();
        for (Path each : folders.stream().distinct().filter(Files::isDirectory).toList()) {
            Disk.children(each).stream()
                    .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION))
                    .map(file -> slot(file, each.equals(folder) ? "" : " (another copy)"))
                    .forEach(slots::add);
        }
        slots.sort(Comparator.comparing((Slot slot) -> folder.equals(slot.file().getParent()))
                .thenComparing(Slot::written)
                .reversed());
        return List.copyOf(slots);
    }

    private Slot slot(Path file, String whose) {
        String usual =
                stem(file).equals("quick") ? "Quick-save" : stem(file).startsWith("auto-") ? "Autosave" : stem(file);
        try {
            SavedGame save = SavedGame.open(file, module);
            return new Slot(
                    file,
                    (save.name().isBlank() ? usual : save.name()) + whose,
                    written(file),
                    Optional.of(save.state()),
                    "");
        } catch (IOException unreadable) {
            return new Slot(file, usual + whose, written(file), Optional.empty(), SavedGame.explain(unreadable));
        }
    }

    public static void delete(Path save) throws IOException {
        Disk.delete(save);
        Disk.delete(thumbnail(save));
    }
}
