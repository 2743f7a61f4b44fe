package delvekit.model.save;

import delvekit.model.core.Disk;
import delvekit.model.core.Ids;
import delvekit.model.module.GameModule;
import delvekit.model.state.GameState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** The saves of one module: the quick-save, a few autosaves that take turns, and any number with names. */
public record Saves(GameModule module) {
    public static final int AUTOSAVES = 3;
    private static final String EXTENSION = ".json";

    /**
     * @param state empty for a file that cannot be loaded
     * @param fault why not
     */
    public record Slot(Path file, String name, Instant written, Optional<GameState> state, String fault) {}

    private Path folder() {
        return SavedGame.folder(module);
    }

    /** The file's old picture goes, since it is of another moment. */
    public void write(Path file, String name, GameState state) throws IOException {
        SavedGame.write(file, module, name, state);
        Files.deleteIfExists(thumbnail(file));
    }

    /** Names that differ only in case share a file, as they would have to on some systems. */
    public Path named(String name) {
        return folder().resolve(
                        "save-" + Ids.slug(name) + "-" + Ids.derive(name.strip().toLowerCase(Locale.ROOT)) + EXTENSION);
    }

    /** The one that is missing or oldest. */
    public Path nextAutosave() {
        return IntStream.rangeClosed(1, AUTOSAVES)
                .mapToObj(number -> folder().resolve("auto-" + number + EXTENSION))
                .min(Comparator.comparing(Saves::written))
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

    /** The newest first. */
    public List<Slot> list() throws IOException {
        if (!Files.isDirectory(folder())) {
            return List.of();
        }
        return Disk.children(folder()).stream()
                .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(EXTENSION))
                .map(this::slot)
                .sorted(Comparator.comparing(Slot::written).reversed())
                .toList();
    }

    private Slot slot(Path file) {
        String usual = file.equals(SavedGame.quickSave(module))
                ? "Quick-save"
                : stem(file).startsWith("auto-") ? "Autosave" : stem(file);
        try {
            SavedGame save = SavedGame.open(file, module);
            return new Slot(
                    file, save.name().isBlank() ? usual : save.name(), written(file), Optional.of(save.state()), "");
        } catch (IOException unreadable) {
            return new Slot(file, usual, written(file), Optional.empty(), SavedGame.explain(unreadable));
        }
    }

    public static void delete(Path save) throws IOException {
        Files.deleteIfExists(save);
        Files.deleteIfExists(thumbnail(save));
    }
}
