package delvekit.runtime.saves;

import delvekit.model.core.Disk;
import delvekit.model.core.Threads;
import delvekit.model.save.SaveFolder;
import delvekit.model.save.SavedGame;
import delvekit.model.state.GameState;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;

/** The quick-save file. Writes happen in order on a thread of their own, so no frame or hand-off waits for the disk. */
public final class QuickSave {
    static final ExecutorService DISK = Threads.background("quick-save");

    private QuickSave() {}

    /** @param onFailure told, on the saving thread, why the save could not be written */
    public static void write(SaveFolder saves, GameState state, Consumer<String> onFailure) {
        DISK.execute(() -> {
            try {
                saves.write(saves.quick(), "", state);
            } catch (IOException failure) {
                onFailure.accept("The quick-save could not be written: " + Disk.explain(failure));
            }
        });
    }

    /** Empty when there is none. */
    public static Optional<GameState> read(SaveFolder saves) throws IOException {
        finish();
        Path file = saves.quick();
        return Files.exists(file) ? Optional.of(SavedGame.read(file, saves.module())) : Optional.empty();
    }

    /** Something that changes whenever the file does, taken after every write so far. */
    public static CompletableFuture<String> stamp(SaveFolder saves) {
        File file = saves.quick().toFile();
        return CompletableFuture.supplyAsync(() -> file + " " + file.lastModified() + " " + file.length(), DISK);
    }

    /** Keeps a copy of a quick-save that cannot be read, since the next one will replace it. Gives a sentence that says so. */
    public static String setAside(SaveFolder saves) {
        Path file = saves.quick();
        try {
            return " A copy is kept as "
                    + Files.copy(
                                    file,
                                    file.resolveSibling("quick-unreadable.json"),
                                    StandardCopyOption.REPLACE_EXISTING)
                            .getFileName()
                    + ".";
        } catch (IOException failure) {
            return " No copy could be kept: " + Disk.explain(failure);
        }
    }

    /** Waits for every write so far. */
    public static void finish() {
        CompletableFuture.runAsync(() -> {}, DISK).join();
    }
}
