package delvekit.editor.shell;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.StoppableWork;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.core.Disk;
import delvekit.model.core.Threads;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleSupplier;
import javafx.geometry.Insets;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressIndicator;
import org.controlsfx.control.StatusBar;

/** Does long work in the background, one piece after another, with its progress and a Stop button in the status bar. */
final class StatusWork {
    private static final ExecutorService THREAD = Threads.background("long work");

    private record Job(String doing, DoubleSupplier share, AtomicBoolean stopped) {}

    private final Workspace workspace;
    private final StatusBar status;
    private final Deque<Job> jobs = new ArrayDeque<>();
    private final Label doing = new Label();
    private final Hyperlink stop = new Hyperlink("Stop");

    StatusWork(Workspace workspace, StatusBar status) {
        this.workspace = workspace;
        this.status = status;
        stop.setId("stop-work");
        stop.setFocusTraversable(false);
        stop.setOnAction(event -> stop());
        // A taller control would make the whole window lay itself out again.
        stop.setPadding(Insets.EMPTY);

        status.getRightItems().add(Controls.row(doing, stop));
        show();
    }

    /** @param share how much is done, from 0 to 1, where 0 means that it cannot tell */
    void start(String what, DoubleSupplier share, StoppableWork work) {
        Job job = new Job(what, share, new AtomicBoolean());
        jobs.add(job);
        BackgroundWork.attempt(THREAD, () -> outcome(job, work), workspace::refuse, this::show, () -> {
            jobs.remove(job);
            show();
        });
    }

    private Runnable outcome(Job job, StoppableWork work) {
        Runnable checkpoint = () -> {
            if (job.stopped().get()) {
                throw new CancellationException();
            }
        };
        try {
            checkpoint.run();
            return work.work(checkpoint);
        } catch (CancellationException stopped) {
            return () -> workspace.say("Stopped. Nothing was changed.");

        } catch (IOException failure) {
            return () -> workspace.refuse(Disk.explain(failure));
        }
    }

    private void stop() {
        jobs.forEach(job -> job.stopped().set(true));
        show();
    }

    private void show() {
        Job job = jobs.peek();
        Controls.setShown(stop, job != null);
        if (job == null) {

            doing.setText("");
            status.setProgress(0);
        } else {
            doing.setText(job.stopped().get() ? "Stopping…" : job.doing());
            // At 0 the status bar would hide its progress.
            double share = job.share().getAsDouble();
            status.setProgress(share > 0 ? share : ProgressIndicator.INDETERMINATE_PROGRESS);
        }
    }
}
