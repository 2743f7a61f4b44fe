package delvekit.editor.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import delvekit.editor.document.CrashLog;
import delvekit.editor.document.Document;
import delvekit.editor.document.LocalModules;
import delvekit.editor.document.ModuleTemplates;
import delvekit.editor.form.FileDialogs;
import delvekit.model.core.Disk;
import delvekit.model.storage.ChangedOutside;
import delvekit.model.storage.ModuleWriter;
import delvekit.runtime.draw.Pen;
import delvekit.runtime.window.RenderThread;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The window, and the module in it: opening, saving and closing. */
public final class Shell {
    private final Stage stage;
    private final Prompts prompts;
    private final AtomicBoolean reporting = new AtomicBoolean();
    private Workbench workbench;

    public Shell(Stage stage, Document document) {
        this.stage = stage;
        prompts = new Prompts(stage);
        for (String weight : List.of("Regular", "Bold")) {
            Font.loadFont(new ByteArrayInputStream(Pen.font(weight)), 13);
        }
        applyTheme();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        workbench = install(document, screen.getWidth() * 0.9, screen.getHeight() * 0.9);
        // Maximized, also because some X11 window managers lose the size that JavaFX asks for.
        stage.setMaximized(true);

        stage.setOnCloseRequest(event -> {
            if (prompts.isAsking() || !mayLeave()) {
                event.consume();
            }
        });
        stage.setOnHiding(event -> workbench.close());
        // A network drive tells of no changes.
        stage.focusedProperty().addListener((observed, before, focused) -> {
            if (focused) {
                workbench.safeguards().look();
            }
        });
        stage.setMinWidth(960);
        stage.setMinHeight(600);
        // GLFW and GTK each swap X11's one error handler as they open a window, so they must not do it together.
        RenderThread.call(() -> true).join();
        stage.show();
        workbench.openFirst();
    }

    public Workbench workbench() {
        return workbench;
    }

    private Workbench install(Document document, double width, double height) {
        Workbench installed = new Workbench(document, prompts, this);
        Scene scene = new Scene(installed.root(), width, height);
        scene.getStylesheets()
                .add(requireNonNull(Shell.class.getResource("editor.css")).toExternalForm());
        Shortcuts shortcuts = new Shortcuts(installed, prompts);
        shortcuts.listenTo(scene);
        installed.handoff().gamePlacement().setOnWindow(shortcuts::listenTo);
        stage.setScene(scene);
        Runnable retitle =
                () -> stage.setTitle((document.module().manifest().name().isBlank()
                                ? document.location().getFileName()
                                : document.module().manifest().name())
                        + (document.isDirty() ? " *" : "") + " – Delvekit"
                        + (installed.handoff().playing().get() ? " – Playing" : ""));
        document.listen(retitle);
        installed.handoff().playing().addListener(change -> retitle.run());
        retitle.run();
        LocalModules.remember(document.location());
        return installed;
    }

    private static void applyTheme() {
        Application.setUserAgentStylesheet(
                (LocalModules.settings().lightTheme() ? new PrimerLight() : new PrimerDark()).getUserAgentStylesheet());
    }

    void switchTheme() {
        LocalModules.store(
                LocalModules.settings().withLightTheme(!LocalModules.settings().lightTheme()));
        applyTheme();
    }

    void newModule() {
        NewModulePane pane = new NewModulePane();
        if (prompts.offer("New module", pane.node(), "Create", pane.unnamed())) {
            Path folder = pane.folder();
            pane.template()
                    .ifPresentOrElse(
                            template -> replace(() -> {
                                ModuleWriter.create(folder, ModuleTemplates.from(template, pane.name(), pane.level()));
                                return folder;
                            }),
                            () -> askModule("Choose the package to extend")
                                    .ifPresent(parent -> replace(() -> {
                                        ModuleTemplates.extend(parent, pane.name(), folder);
                                        return folder;
                                    })));
        }
    }

    void chooseModule() {
        askModule("Open a package, or the module.json in a module's folder").ifPresent(this::open);
    }

    private Optional<Path> askModule(String title) {
        return FileDialogs.file(
                title,
                workbench.document().location().resolve("..").normalize(),
                "A module's module.json, or a zip",
                "module.json",
                "*.zip",
                "*.ZIP");
    }

    void open(Path path) {
        replace(() -> path);
    }

    void openSample(String name) {
        replace(() -> LocalModules.sample(name));
    }

    private interface Source {
        Path path() throws IOException;
    }

    private void replace(Source source) {
        if (!mayLeave()) {
            return;
        }
        try {
            Document next = Document.open(source.path());
            workbench.close();
            workbench =
                    install(next, stage.getScene().getWidth(), stage.getScene().getHeight());
            // A tab that is added before its pane has been styled gets no header.
            workbench.root().applyCss();
            workbench.root().layout();
            workbench.openFirst();
        } catch (IOException failure) {
            prompts.error("The module could not be opened", Disk.explain(failure));
        }
    }

    /** Says whether the module is now safely stored. */
    boolean save() {
        workbench.duplicates().settle(Optional.empty());
        Document document = workbench.document();
        if (!document.canSave()) {
            return saveAs();
        }
        try {
            saveOverNothingUnseen(document);
            workbench.say("Saved to " + document.location());
            return true;
        } catch (IOException failure) {
            return prompts.confirm(
                            "The module could not be saved",
                            Disk.explain(failure) + "\nYour edits are still here.",
                            List.of(),
                            "Save As…")
                    && saveAs();
        }
    }

    private void saveOverNothingUnseen(Document document) throws IOException {
        try {
            document.save();
        } catch (ChangedOutside clash) {
            workbench.safeguards().lookNow();
            document.save();
        }
    }

    boolean saveAs() {
        Optional<Path> folder = FileDialogs.folder("Save the module in an empty folder");
        try {
            if (folder.isPresent()) {
                workbench.duplicates().settle(Optional.empty());
                workbench.document().saveAs(folder.get());
                LocalModules.remember(workbench.document().location());
                workbench.say("Saved to " + folder.get());
            }
            return folder.isPresent();
        } catch (IOException failure) {
            prompts.error("The module could not be saved there", Disk.explain(failure));
            return false;
        }
    }

    /** From any thread. The editor goes on. */
    void report(Throwable unexpected) {
        String told = CrashLog.log(unexpected);
        // One that recurs at every frame must not flood the queue.
        if (!reporting.getAndSet(true)) {
            CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS, Platform::runLater)
                    .execute(() -> {
                        reporting.set(false);
                        workbench.refuse(told + "\nYour edits are still here.");
                    });
        }
    }

    void quit() {
        if (mayLeave()) {
            stage.close();
        }
    }

    private boolean mayLeave() {
        workbench.handoff().saveIfPlaying();
        return !workbench.document().isDirty()
                || prompts.unsaved(workbench.module().manifest().name(), this::save);
    }
}
