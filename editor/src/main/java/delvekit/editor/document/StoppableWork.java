package delvekit.editor.document;

import delvekit.model.core.BadInput;
import java.io.IOException;
import java.util.concurrent.CancellationException;

/** Long work that the author may stop. */
public interface StoppableWork {
    /**
     * Gives what to do with its result, on the JavaFX thread, or throws {@link BadInput}.
     *
     * @param checkpoint to be run wherever it is safe to stop. It throws {@link CancellationException} once the author has asked to.
     */
    Runnable work(Runnable checkpoint) throws IOException;
}
