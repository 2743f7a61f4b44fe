package delvekit.editor.safekeeping;

import delvekit.editor.document.Document;
import delvekit.model.core.Disk;
import delvekit.model.core.Threads;
import delvekit.model.module.Shelf;
import delvekit.model.save.WorkingCopy;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Follows a document, and writes its journal and its backups in the background. */
public final class JournalWriter {
    private static final ExecutorService JOURNAL = Threads.background("journal");
    /** The first backup of a large module is slow, and must not hold up the journal. */
    private static final ExecutorService BACKUPS = Threads.background("backups");

    private static final int JOURNAL_MILLIS = 700;
    private static final int CLOSING_SECONDS = 3;

    private record Moment(WorkingCopy copy, Shelf stored, Shelf edited) {}

    /** What the editor should hear of on opening a module. */
    public record Arrival(List<EditJournal.Orphan> orphans, boolean company) {}

    private interface Writing {
        void run() throws IOException;
    }

    private final Document document;
    private final Consumer<String> onFailure;
    private final AtomicBoolean due = new AtomicBoolean();
    private final Set<String> failing = ConcurrentHashMap.newKeySet();
    private volatile Moment latest;
    private volatile boolean closed;
    private Backups backups;

    // On the journal's thread.
    private @Nullable EditJournal journal;
    private @Nullable WorkingCopy journalled;

    /** @param onFailure told on another thread, once for each spell of failures */
    public JournalWriter(Document document, Consumer<String> onFailure) {
        this.document = document;
        this.onFailure = onFailure;
        latest = moment();
        backups = new Backups(document.workingCopy());
        document.listen(this::changed);
        document.onSave(this::saved);
    }

    private Moment moment() {
        return new Moment(
                document.workingCopy(), document.stored(), document.module().own());
    }

    private EditJournal journal(WorkingCopy copy) throws IOException {
        if (journal == null || !copy.equals(journalled)) {
            closeJournal();
            journal = new EditJournal(copy);
            journalled = copy;
        }
        return journal;
    }

    private void closeJournal() throws IOException {
        if (journal != null) {
            journal.close();
            journal = null;
        }
    }

    public CompletableFuture<Arrival> arrive() {
        Moment now = latest;
        CompletableFuture<Arrival> arrival = new CompletableFuture<>();
        JOURNAL.execute(guarded(
                "Unsaved edits cannot be recovered",
                () -> arrival.complete(new Arrival(
                        journal(now.copy()).orphans(now.stored()),
                        journal(now.copy()).hasCompany()))));
        return arrival;
    }

    /** Not put off by further edits, so that steady typing is journalled too. */
    private void changed() {
        latest = moment();
        if (!due.getAndSet(true)) {
            CompletableFuture.delayedExecutor(JOURNAL_MILLIS, TimeUnit.MILLISECONDS, JOURNAL)
                    .execute(guarded("Unsaved edits are not being journalled", this::writeJournal));
        }
    }

    private void writeJournal() throws IOException {
        due.set(false);
        Moment now = latest;
        if (!closed) {
            journal(now.copy()).write(now.stored(), now.edited());
        }
    }

    /** Deletes an orphan, once this journal holds whatever was taken from it. */
    public void dismiss(EditJournal.Orphan orphan) {
        JOURNAL.execute(guarded("The old journal could not be deleted", () -> {
            writeJournal();
            orphan.delete();
        }));
    }

    private void saved(Shelf before) {
        backups = latest.copy().equals(document.workingCopy()) ? backups : new Backups(document.workingCopy());
        Backups kept = backups;
        Shelf after = document.stored();
        Instant time = Instant.now();
        BACKUPS.execute(guarded("No backup could be kept", () -> kept.saved(before, after, time)));
        // A crash just now must not offer older edits than those that were saved.
        latest = moment();
        JOURNAL.execute(guarded("Unsaved edits are not being journalled", this::writeJournal));
    }

    public static void awaitBackups() {
        CompletableFuture.runAsync(() -> {}, BACKUPS).join();
    }

    private Runnable guarded(String consequence, Writing writing) {
        return () -> {
            try {
                writing.run();
                failing.remove(consequence);
            } catch (IOException failure) {
                if (failing.add(consequence)) {
                    onFailure.accept(consequence + ": " + Disk.explain(failure));
                }
            }
        };
    }

    /** The edits have been saved, or given up. */
    public void close() {
        closed = true;
        CompletableFuture.runAsync(guarded("The journal could not be deleted", this::closeJournal), JOURNAL)
                .join();
        CompletableFuture.supplyAsync(() -> true, BACKUPS)
                .completeOnTimeout(false, CLOSING_SECONDS, TimeUnit.SECONDS)
                .join();
    }
}
