package delvekit.editor.lab;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.form.Controls;
import delvekit.model.playtest.CombatLab;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** One job at a time for the lab, with its progress and a way to stop it. */
final class LabWork {
    private final ProgressBar bar = Controls.growing(new ProgressBar(0));
    private final HBox row;
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private CombatLab lab = new CombatLab(1);
    private Runnable stop = () -> {};

    LabWork() {
        bar.setMaxWidth(Double.MAX_VALUE);
        row = Controls.growing(Controls.row(bar, Controls.button("Cancel", "", this::cancel)));
        row.visibleProperty().bind(busy);
    }

    Node node() {
        return row;
    }

    ObservableBooleanValue busy() {
        return busy;
    }

    private void cancel() {
        lab.cancel();
        stop.run();
    }

    /** For a job that has more than the lab to stop. */
    void onCancel(Runnable action) {
        stop = action;
    }

    /**
     * @param job runs off the JavaFX thread, and gives what to do with its result
     * @param progress asked several times a second; below 0 where it is not known
     */
    void start(Function<CombatLab, Runnable> job, ToDoubleFunction<CombatLab> progress, Consumer<String> refused) {
        CombatLab running = new CombatLab(CombatLab.cores());
        lab = running;
        bar.setProgress(0);
        busy.set(true);
        BackgroundWork.attempt(
                () -> job.apply(running),
                refused,
                () -> {
                    bar.setProgress(progress.applyAsDouble(running));
                    if (BackgroundWork.isClosed(row)) {
                        cancel();
                    }
                },
                () -> busy.set(false));
    }
}
