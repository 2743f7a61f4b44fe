package delvekit.editor.shell;

import delvekit.editor.document.Document;
import delvekit.editor.document.LocalModules;
import delvekit.model.core.BadInput;
import delvekit.model.core.Threads;
import delvekit.runtime.saves.QuickSave;
import delvekit.runtime.window.RenderThread;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Starts JavaFX and the editor's window. */
public final class EditorApp {
    // Held, because a logger that is collected forgets its level. JavaFX warns of the class path, which suits us.
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    private final CompletableFuture<Void> toolkit =
            CompletableFuture.runAsync(EditorApp::startToolkit, Threads.background("toolkit"));

    /** JavaFX starts while the caller reads the module. */
    public EditorApp() {}

    private static void startToolkit() {
        JAVAFX.setLevel(Level.SEVERE);
        // JavaFX would cut a view that is wider than 4,096 pixels into new textures at each frame, and collect garbage
        // to make room.
        System.getProperties().putIfAbsent("prism.maxTextureSize", "16384");
        System.getProperties().putIfAbsent("prism.maxvram", "2G");
        Platform.startup(() -> {});
    }

    /** Runs until the window is closed. */
    public void run(Document document, Consumer<Workbench> first) {

        try {
            toolkit.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof UnsupportedOperationException noDisplay
                    ? new BadInput(
                            "The editor needs a display, and could not open one: " + noDisplay.getMessage() + ".")
                    : failure;
        }
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        Platform.runLater(() -> {
            try {
                RenderThread.start();
                Stage stage = new Stage();
                stage.setOnHidden(event -> closed.complete(true));
                Shell shell = new Shell(stage, document);
                Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> shell.report(thrown));
                first.accept(shell.workbench());
                if (!LocalModules.settings().welcomed()) {
                    LocalModules.store(LocalModules.settings().withWelcomed(true));
                    shell.workbench().tour().offer();
                }
            } catch (RuntimeException failure) {
                closed.completeExceptionally(failure);
            }
        });
        closed.join();
        QuickSave.finish();
    }
}
