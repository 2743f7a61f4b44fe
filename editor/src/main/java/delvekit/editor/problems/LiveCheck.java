package delvekit.editor.problems;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.Document;
import delvekit.model.check.IncrementalCheck;
import delvekit.model.core.Problem;
import delvekit.model.core.Threads;
import delvekit.model.module.GameModule;
import delvekit.runtime.check.MediaCheck;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Checks the document in the background after every edit. A check that is overtaken before it starts is skipped. */
public final class LiveCheck {
    private static final ExecutorService THREAD = Threads.background("check");

    /** Long enough that a stroke or a typed word is checked once, and does not compete with its own drawing. */
    private static final int PAUSE_MILLIS = 150;

    private final Document document;
    private final Consumer<List<Problem>> onResult;
    private final IncrementalCheck incrementalCheck = MediaCheck.incrementalCheck();
    private volatile GameModule latest;
    private Optional<CompletableFuture<List<Problem>>> result = Optional.empty();

    /** @param onResult given each current result, on the JavaFX thread */
    public LiveCheck(Document document, Consumer<List<Problem>> onResult) {
        this.document = document;
        this.onResult = onResult;
        latest = document.module();
        document.listen(this::begin);
    }

    /** The problems of the document as it is now. It starts the first check, if {@link #begin} has not. */
    public CompletableFuture<List<Problem>> current() {
        return result.orElseGet(this::check);
    }

    private CompletableFuture<List<Problem>> check() {
        GameModule module = document.module();
        latest = module;
        CompletableFuture<List<Problem>> checking = CompletableFuture.supplyAsync(
                () -> module.equals(latest) ? incrementalCheck.of(module) : List.of(),
                CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, THREAD));
        result = Optional.of(checking);
        BackgroundWork.with(checking, problems -> {
            if (module.equals(latest)) {
                onResult.accept(problems);
            }
        });
        return checking;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Its result is handed on when it comes.
    public void begin() {
        check();
    }
}
