package delvekit.editor.document;

import delvekit.model.core.BadInput;
import delvekit.model.core.Threads;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.util.Duration;

/** Brings the result of background work back to the JavaFX thread. */
public final class BackgroundWork {
    private static final Duration TICK = Duration.millis(150);

    private BackgroundWork() {}

    /** Runs the action when the work is done. A failure is thrown on the JavaFX thread, where it is reported. */
    @SuppressWarnings("FutureReturnValueIgnored") // The failure is not lost: join throws it.
    public static <T> void with(CompletableFuture<T> work, Consumer<T> action) {
        work.whenComplete((result, failure) -> Platform.runLater(() -> action.accept(work.join())));
    }

    /** Does long work on a thread of its own.
     * @param work gives what to do with its result, or throws {@link BadInput}
     * @param meanwhile run several times a second
     * @param ended run first, however it ends */
    public static void attempt(Supplier<Runnable> work, Consumer<String> refused, Runnable meanwhile, Runnable ended) {
        ExecutorService thread = Threads.background("work");
        attempt(thread, work, refused, meanwhile, ended);
        thread.shutdown();
    }

    /** The same on a thread that other work shares. */
    public static void attempt(
            Executor thread, Supplier<Runnable> work, Consumer<String> refused, Runnable meanwhile, Runnable ended) {
        PauseTransition tick = new PauseTransition(TICK);
        tick.setOnFinished(event -> {
            meanwhile.run();
            tick.playFromStart();
        });
        tick.play();
        with(
                CompletableFuture.<Runnable>supplyAsync(
                                () -> {
                                    try {
                                        return work.get();
                                    } catch (BadInput bad) {
                                        return () -> refused.accept(bad.getMessage());
                                    }
                                },
                                thread)
                        .whenComplete((result, failure) -> Platform.runLater(() -> {
                            tick.stop();
                            ended.run();
                        })),
                Runnable::run);
    }

    public static void attempt(Supplier<Runnable> work, Consumer<String> refused) {
        attempt(work, refused, () -> {}, () -> {});
    }

    /** Whether a view's tab, or its module, has been closed, so that work for it can stop. */
    public static boolean isClosed(Node view) {
        return view.getScene() == null || view.getScene().getWindow() == null;
    }
}
