package delvekit.editor.document;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Brings the result of background work back to the JavaFX thread. */
public final class Later {
    private Later() {}

    /** Runs the action when the work is done. A failure is thrown on the JavaFX thread, where it is reported. */
    @SuppressWarnings("FutureReturnValueIgnored") // The failure is not lost: join throws it.
    public static <T> void with(CompletableFuture<T> work, Consumer<T> action) {
        work.whenComplete((result, failure) -> Platform.runLater(() -> action.accept(work.join())));
    }
}
