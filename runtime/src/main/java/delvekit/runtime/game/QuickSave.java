package delvekit.runtime.game;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import delvekit.model.core.Disk;
import java.util.concurrent.ExecutorService;
import java.nio.file.Files;
import delvekit.model.module.GameModule;
import delvekit.model.state.GameState;
import java.io.IOException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.Optional;
import java.nio.file.Path;
import delvekit.model.save.SavedGame;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The quick-save file. Writes happen in order on a thread of their own, so no frame or hand-off waits for the disk. */
public final class QuickSave {
    // Not a daemon, so that a save under way finishes; it ends by itself when idle.
    private static final ExecutorService DISK = new ThreadPoolExecutor(0, 1, 200, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), task -> {
        Thread thread = new Thread(task, "quick-save");
        thread.setDaemon(false);
        return thread;
    });

    private QuickSave() {}

    /** @param onFailure told, on the saving thread, why the save could not be written */
    public static void write(GameModule module, GameState state, Consumer<String> onFailure) {
        DISK.execute(() -> {
            try {
                SavedGame.write(SavedGame.quickSave(module), module, state);
            } catch (IOException failure) {
                onFailure.accept("The quick-save could not be written: " + Disk.explain(failure));
            }
        });
    }

    /** Empty when there is none. */
    public static Optional<GameState> read(GameModule module) throws IOException {
        finish();
        Path file = SavedGame.quickSave(module);
        return Files.exists(file) ? Optional.of(SavedGame.read(file, module)) : Optional.empty();
    }

    /** Waits for every write so far. */
    public static void finish() { CompletableFuture.runAsync(() -> {}, DISK).join(); }
}
