package delvekit.editor.document;

import delvekit.model.core.Threads;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A question about the whole module that is asked again at every edit. It is answered in the background, and only the last answer is shown. */
public final class LatestQuery {
    private static final ExecutorService THREAD = Threads.background("questions");
    private final AtomicInteger asked = new AtomicInteger();

    /** @param work must not read the window or the document */
    public <T> void ask(Supplier<T> work, Consumer<T> show) {
        int turn = asked.incrementAndGet();
        BackgroundWork.with(
                CompletableFuture.supplyAsync(
                        () -> turn == asked.get() ? Optional.of(work.get()) : Optional.<T>empty(), THREAD),
                answer -> answer.filter(unused -> turn == asked.get()).ifPresent(show));
    }
}
