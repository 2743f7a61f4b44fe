package delvekit.editor.shell;

import static java.util.stream.Collectors.joining;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.safekeeping.Conflict;
import delvekit.editor.safekeeping.EditJournal;
import delvekit.editor.safekeeping.FolderWatch;
import delvekit.editor.safekeeping.JournalWriter;
import delvekit.editor.safekeeping.MergePane;
import delvekit.editor.safekeeping.Snapshot;
import delvekit.model.core.Disk;
import delvekit.model.core.Threads;
import delvekit.model.merge.Difference;
import delvekit.model.merge.ShelfMerge;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Shelf;
import delvekit.model.storage.ModuleReader;
import delvekit.runtime.hud.KeyWords;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Predicate;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;

/** Puts to the author what needs deciding to keep work safe: edits that a crash left, and files that changed outside. */
final class Safeguards {
    private static final ExecutorService READER = Threads.background("reread");
    private static final Duration RETRY = Duration.millis(500);

    private final Workspace workspace;
    private final Document document;
    private final Prompts prompts;
    private final JournalWriter journalWriter;
    /** On its own thread. */
    private final ModuleReader reader = new ModuleReader();

    private Optional<FolderWatch> watch = Optional.empty();
    private Optional<Path> watched = Optional.empty();
    private String lastFailure = "";
    private boolean closed;

    Safeguards(Workspace workspace, Prompts prompts) {
        this.workspace = workspace;
        this.prompts = prompts;
        document = workspace.document();
        journalWriter = new JournalWriter(document, failure -> Platform.runLater(() -> workspace.refuse(failure)));
        document.onSave(before -> watch());
    }

    void begin() {
        watch();
        BackgroundWork.with(
                journalWriter.arrive(),
                arrival -> whenFree(() -> {
                    arrival.orphans().forEach(this::offer);
                    mergeConflicts(document.module().own().all());
                    if (arrival.company()) {
                        workspace.refuse(
                                "Another editor has this module open. Each picks up what the other saves, and asks before overwriting it.");
                    }
                }));
    }

    /** One question at a time. */
    private void whenFree(Runnable action) {
        if (prompts.isAsking()) {
            PauseTransition wait = new PauseTransition(RETRY);
            // A question cannot be asked from within an animation.
            wait.setOnFinished(event -> Platform.runLater(() -> whenFree(action)));
            wait.play();
        } else if (!closed) {
            action.run();
        }
    }

    private void offer(EditJournal.Orphan orphan) {
        String answer = prompts.interrupt(
                "Recover unsaved edits?",
                "The editor stopped with edits that were not saved, the last on " + orphan.when()
                        + ". Recovering them is one step to undo.",
                orphan.changes().stream()
                        .map(change -> change.file()
                                + (Shelf.Change.alike(
                                                change.before(),
                                                document.module().own().find(change))
                                        ? change.after().isEmpty() ? " (deleted)" : ""
                                        : " (changed on disk since; recovering merges the two)"))
                        .toList(),
                "Recover",
                "Discard",
                "Ask next time");
        if (answer.equals("Recover")) {
            ShelfMerge merge = new ShelfMerge(document.module().own(), orphan.changes());
            List<Shelf.Change> changes =
                    merge.changes(settle(merge, "Changed since the edits were made", "On disk", "Your unsaved edit"));
            document.edit(
                    "Recover unsaved edits",
                    Document.ALONE,
                    module -> module.with(module.own().with(changes)));
            workspace.say("Recovered " + Snapshot.summary(orphan.changes()) + ". Save to keep them.");
        }
        if (answer.equals("Recover") || answer.equals("Discard")) {
            journalWriter.dismiss(orphan);
        }
    }

    /** Whose side to take at each clash. It asks only if there is one. */
    private Predicate<String> settle(ShelfMerge merge, String title, String ours, String theirs) {
        List<Difference> differences = merge.differences();
        if (differences.stream().noneMatch(Difference::isClash)) {
            return place -> false;
        }
        MergePane pane = new MergePane(differences, ours, theirs);
        prompts.interrupt(
                title,
                KeyWords.of(
                        "Choose a side where both changed the same thing. Everything else is kept from both. Ctrl+Z takes the merge back, and Backups keeps what was on disk."),
                pane.node(),
                "Merge");
        return pane::takesTheirs;
    }

    /** Merges the files whose conflict markers hide no true clash. */
    private void mergeConflicts(List<Entry<?>> entries) {
        Path location = document.location();
        BackgroundWork.with(
                CompletableFuture.supplyAsync(
                        () -> entries.stream()
                                .flatMap(entry -> Conflict.in(location, entry).stream())
                                .filter(Conflict::needsNobody)
                                .toList(),
                        READER),
                conflicts -> {
                    if (!conflicts.isEmpty() && !closed) {
                        document.edit("Merge both authors' changes", Document.ALONE, before -> {
                            GameModule after = before;
                            for (Conflict conflict : conflicts) {
                                after = conflict.merged(after, place -> false);
                            }
                            return after;
                        });
                        workspace.say("Merged both authors' changes to "
                                + conflicts.stream()
                                        .map(conflict -> conflict.marked().file())
                                        .collect(joining(", "))
                                + ". Save to keep that. File > Merge with Git lets git do it next time.");
                    }
                });
    }

    private void watch() {
        if (document.canSave() && !watched.equals(Optional.of(document.location()))) {
            watch.ifPresent(FolderWatch::close);
            watched = Optional.of(document.location());
            try {
                watch = Optional.of(new FolderWatch(document.location(), () -> Platform.runLater(this::look)));
            } catch (IOException failure) {
                workspace.say("Changes from outside are picked up only when this window gets the focus: "
                        + Disk.explain(failure));
            }
        }
    }

    private CompletableFuture<Runnable> reread() {
        Path location = document.location();
        Shelf stored = document.stored();
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        GameModule found = reader.read(location, stored);
                        // A save meanwhile makes this stale, and sets off another look.
                        return () -> {
                            if (stored.changesSince(document.stored()).isEmpty()) {
                                absorb(found);
                            }
                        };
                    } catch (IOException failure) {
                        return () -> complain(Disk.explain(failure));
                    }
                },
                READER);
    }

    void look() {
        if (watched.isPresent() && !closed) {
            BackgroundWork.with(reread(), this::whenFree);
        }
    }

    /** For a save that has met a change from outside. */
    void lookNow() {
        reread().join().run();
    }

    private void complain(String failure) {
        if (!failure.equals(lastFailure)) {
            workspace.refuse("The module's folder cannot be read: " + failure
                    + " Everything is still here, and Save As keeps it.");
        }
        lastFailure = failure;
    }

    private void absorb(GameModule found) {
        lastFailure = "";
        List<Shelf.Change> taken =
                document.absorb(found, settle(document.outside(found), "Changed here and outside", "Yours", "Theirs"));
        if (!taken.isEmpty()) {
            workspace.say("Picked up " + Snapshot.summary(taken) + KeyWords.of(" from outside. Ctrl+Z takes it back."));
            mergeConflicts(
                    taken.stream().flatMap(change -> change.after().stream()).toList());
        }
    }

    void close() {
        closed = true;
        watch.ifPresent(FolderWatch::close);
        journalWriter.close();
    }
}
