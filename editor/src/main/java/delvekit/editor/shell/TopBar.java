package delvekit.editor.shell;

import delvekit.editor.dialogue.WritingView;
import delvekit.editor.document.Document;
import delvekit.editor.document.LocalModules;
import delvekit.editor.form.Controls;
import delvekit.editor.manual.Manual;
import delvekit.editor.playtest.Handoff;
import delvekit.editor.safekeeping.BackupsView;
import delvekit.editor.safekeeping.GitSetUp;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.runtime.hud.KeyWords;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** The menus, Go To Anything, and the Play button. */
final class TopBar {
    private final Workbench workbench;
    private final Button goTo =
            Controls.button(KeyWords.of("Go to anything…    Ctrl+P"), "mdi2m-magnify", this::goToAnything, "go-to");
    private final HBox bar;
    private final MenuBar menus;

    /** @param selection the entries that the Entry menu acts on */
    TopBar(
            Workbench workbench,
            Shell shell,
            EntryActions actions,
            Tabs tabs,
            Menu playMenu,
            Supplier<List<Entry<?>>> selection) {
        this.workbench = workbench;
        Document document = workbench.document();
        MenuItem undoItem = Controls.item("Undo", "Shortcut+Z", workbench::undo);
        MenuItem redoItem = Controls.item("Redo", "Shortcut+Y", workbench::redo);
        Menu edit = new Menu("Edit", null, undoItem, redoItem, new SeparatorMenuItem());
        edit.getItems().addAll(actions.menu(selection, true));
        edit.getItems()
                .add(Controls.item("Find and Replace…", "Shortcut+F", () -> workbench.open(Kind.SCRIPT.address(""))));
        edit.getItems().add(Controls.item("Spelling and Word Counts", "", () -> workbench.open(WritingView.ADDRESS)));
        Menu view = new Menu(
                "View",
                null,
                Controls.item("Go to Anything…", "Shortcut+P", this::goToAnything),
                Controls.item("Asset Browser", "Shortcut+B", () -> workbench.open(Kind.PICTURE.address(""))),
                Controls.item("Close Tab", "Shortcut+W", tabs::closeFront),
                Controls.item("Switch Light and Dark", "", shell::switchTheme));
        Menu help = new Menu(
                "Help",
                null,
                Controls.item("This View", "F1", workbench::help),
                Controls.item("The Manual", "", () -> workbench.manual().show(Manual.CONTENTS + "#the-manual")),
                Controls.item("Tutorial", "", () -> workbench.manual().show(Manual.TUTORIAL)),
                Controls.item("Keys", "", () -> workbench.manual().show("keys.md")),
                Controls.item("Tour", "", () -> workbench.tour().offer()));
        Handoff handoff = workbench.handoff();
        Button restart = Controls.iconButton("mdi2r-restart", "Play from the start", handoff::playFromStart);
        Button play = Controls.button("", "mdi2p-play", handoff::toggle, "success", "play");
        play.textProperty().bind(handoff.key().map(key -> "Play   " + key.label()));
        restart.getTooltip()
                .textProperty()
                .bind(handoff.key().map(key -> "Play from the start (Shift+" + key.label() + ")"));
        Button undo = Controls.iconButton("mdi2u-undo", KeyWords.of("Undo (Ctrl+Z)"), workbench::undo);
        Button redo = Controls.iconButton("mdi2r-redo", KeyWords.of("Redo (Ctrl+Y)"), workbench::redo);
        Button save = Controls.iconButton("mdi2c-content-save-outline", KeyWords.of("Save (Ctrl+S)"), shell::save);
        Runnable refresh = () -> {
            undoItem.setText("Undo " + document.undoLabel().orElse(""));
            redoItem.setText("Redo " + document.redoLabel().orElse(""));
            undo.setDisable(document.undoLabel().isEmpty());
            redo.setDisable(document.redoLabel().isEmpty());
            save.setDisable(!document.isDirty());
        };
        document.listen(refresh);
        refresh.run();
        menus = new MenuBar(fileMenu(shell, actions), edit, view, playMenu, help);
        menus.setMinWidth(Region.USE_PREF_SIZE);
        goTo.setMinWidth(32);
        bar = Controls.styled(
                Controls.row(
                        menus,
                        undo,
                        redo,
                        save,
                        Controls.growing(new Region()),
                        goTo,
                        Controls.growing(new Region()),
                        Controls.iconButton(
                                "mdi2b-bug-outline",
                                "The tester's panel (" + Shortcuts.PANEL_KEY + ")",
                                workbench::togglePanel),
                        restart,
                        play),
                "top-bar");
        bar.getChildren().forEach(child -> child.setFocusTraversable(false));
    }

    private Menu fileMenu(Shell shell, EntryActions actions) {
        Menu recent = new Menu("Open Recent");
        Menu create = new Menu("New Entry");
        Kind.ALL.stream()
                .filter(kind -> !kind.equals(Kind.MODULE))
                .forEach(kind -> create.getItems()
                        .add(Controls.item(Words.capital(kind.noun()) + "…", "", () -> actions.create(kind))));
        Menu file = new Menu(
                "File",
                null,
                create,
                Controls.item("Paste a Stat Block…", "Shortcut+Shift+V", actions::pasteStatBlock),
                Controls.item("Import Maps, Art, Sounds or Scripts…", "Shortcut+I", workbench::importFiles),
                new SeparatorMenuItem(),
                Controls.item("New Module…", "Shortcut+N", shell::newModule),
                Controls.item("Open Module…", "Shortcut+O", shell::chooseModule),
                recent,
                new Menu(
                        "Open a Sample",
                        null,
                        Controls.item("Cinder Bridge, the Campaign", "", () -> shell.openSample(LocalModules.SAMPLE)),
                        Controls.item("Spell Gallery", "", () -> shell.openSample("spell-gallery")),
                        Controls.item("Arena", "", () -> shell.openSample("arena"))),
                new SeparatorMenuItem(),
                Controls.item("Save", "Shortcut+S", shell::save),
                Controls.item("Save As…", "Shortcut+Shift+S", shell::saveAs),
                Controls.item("Backups", "", () -> workbench.open(BackupsView.ADDRESS)),
                Controls.item("Merge with Git…", "", () -> GitSetUp.offer(workbench)),
                Controls.item("Export…", "", () -> workbench.exportActions().pack()),
                Controls.item(
                        "Export Game…", "", () -> workbench.exportActions().game()),
                Controls.item(
                        "Export Source…", "", () -> workbench.exportActions().packSource()),
                new SeparatorMenuItem(),
                Controls.item("Quit", "Shortcut+Q", shell::quit));
        file.setOnShowing(event -> recent.getItems()
                .setAll(LocalModules.recent().stream()
                        .map(path -> Controls.item(
                                path.getFileName() + "   in " + path.getParent(), "", () -> shell.open(path)))
                        .toList()));
        return file;
    }

    Node node() {
        return bar;
    }

    private void goToAnything() {
        new GoToAnything(workbench, menus.getMenus()).showBelow(goTo);
    }
}
