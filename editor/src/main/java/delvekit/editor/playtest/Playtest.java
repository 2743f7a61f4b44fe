package delvekit.editor.playtest;

import delvekit.editor.document.Workspace;
import delvekit.model.core.Disk;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.Event;
import delvekit.model.save.SaveFolder;
import delvekit.model.save.SavedGame;
import delvekit.runtime.saves.QuickSave;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import javafx.application.Platform;

/** The playtest under way, and its place in the quick-save. */
final class Playtest {
    private final Workspace workspace;
    private final List<Runnable> listeners = new ArrayList<>();
    private Optional<Timeline> timeline = Optional.empty();
    private Optional<Timeline> previous = Optional.empty();
    /** The quick-save file as we last left it. If it differs, a game in its own window has saved since. */
    private CompletableFuture<String> stamp = CompletableFuture.completedFuture("unread");

    Playtest(Workspace workspace) {
        this.workspace = workspace;
    }

    /**
     * @param from empty for a new game
     * @param events told what had to be adjusted
     */
    static Timeline fitted(GameModule module, Optional<Timeline> from, List<Event> events) {
        Outcome.Done done = from.map(played -> SavedGame.reconcile(module, played.now()))
                .orElseGet(
                        () -> Engine.start(module, ThreadLocalRandom.current().nextInt()));
        events.addAll(done.events());
        return from.map(played -> played.continued(done)).orElseGet(() -> Timeline.of(module, done));
    }

    Optional<Timeline> timeline() {
        return timeline;
    }

    Optional<Timeline> previous() {
        return previous;
    }

    void listen(Runnable listener) {
        listeners.add(listener);
    }

    void set(Timeline played) {
        timeline = Optional.of(played);
        listeners.forEach(Runnable::run);
    }

    /** Keeps it within reach, as another is about to take its place. */
    void setAside() {
        previous = timeline.map(Timeline::resumable).or(() -> previous);
    }

    void adopt(Timeline played) {
        set(played);
        stamp = QuickSave.stamp(workspace.document().saves());
    }

    void quickSave(Timeline played) {
        QuickSave.write(
                workspace.document().saves(),
                played.resumable().now(),
                failure -> Platform.runLater(() -> workspace.refuse(failure)));
        adopt(played);
    }

    /** Catches up with the file, unless our own write is still on its way there. */
    void readQuickSave() {
        SaveFolder saves = workspace.document().saves();
        if (!stamp.isDone() || stamp.join().equals(QuickSave.stamp(saves).join())) {
            return;
        }
        stamp = QuickSave.stamp(saves);
        try {
            timeline = QuickSave.read(saves).map(Timeline::at);
            listeners.forEach(Runnable::run);
        } catch (IOException unreadable) {
            workspace.refuse(Disk.explain(unreadable) + QuickSave.setAside(saves));
        }
    }
}
