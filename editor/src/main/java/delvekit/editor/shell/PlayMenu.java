package delvekit.editor.shell;

import delvekit.editor.document.EntryView;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FileDialogs;
import delvekit.editor.lab.CurveView;
import delvekit.editor.lab.WhyView;
import delvekit.editor.playtest.ExploreView;
import delvekit.editor.playtest.GamePlacement;
import delvekit.editor.playtest.Handoff;
import delvekit.editor.playtest.PlayFromHere;
import delvekit.editor.playtest.ReplayView;
import delvekit.editor.playtest.TestsView;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.runtime.game.BugReports;
import java.io.IOException;
import java.util.Arrays;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The ways into the game, and the tools around a playtest. */
record PlayMenu(Workbench workbench, Prompts prompts, PlayFromHere starts, Tabs tabs) {
    Menu menu() {
        Handoff handoff = workbench.handoff();
        MenuItem resume = Controls.item("", "", handoff::toggle);
        MenuItem restart = Controls.item("", "", handoff::playFromStart);
        resume.textProperty().bind(handoff.key().map(key -> "Play from the Quick-Save   (" + key.label() + ")"));
        restart.textProperty().bind(handoff.key().map(key -> "Play from the Start   (Shift+" + key.label() + ")"));
        MenuItem back = Controls.item("Back to the Previous Playtest", "", handoff::playPrevious);
        Menu presets = new Menu("Preset to Play from Here With");
        Menu seats = new Menu("Show the Game");
        Menu menu = new Menu(
                "Play",
                null,
                resume,
                restart,
                Controls.item("Play from Here", "F5", this::playFromHere),
                presets,
                back,
                new SeparatorMenuItem(),
                Controls.item("Tester's Panel", Shortcuts.PANEL_KEY, workbench::togglePanel),
                Controls.item("Why Did It Do That?", "Shortcut+E", () -> workbench.open(WhyView.ADDRESS)),
                Controls.item("Open a Report or Replay…", "", this::openReport),
                new SeparatorMenuItem(),
                Controls.item(
                        "Can It Be Finished?", "F6", () -> workbench.open(ExploreView.ADDRESS.at(ExploreView.RUN))),
                Controls.item("The Campaign's Curve", "F8", () -> workbench.open(CurveView.ADDRESS.at(CurveView.RUN))),
                Controls.item(
                        "Run the Module's Tests", "F7", () -> workbench.open(TestsView.ADDRESS.at(TestsView.RUN))),
                new SeparatorMenuItem(),
                seats,
                Controls.item(
                        "Change the Play Key…",
                        "",
                        () -> prompts.key(handoff.key().get()).ifPresent(handoff::setKey)));
        menu.setOnShowing(event -> {
            back.setDisable(!handoff.hasPrevious());
            presets.getItems()
                    .setAll(starts.presets().stream()
                            .map(id -> choice(
                                    starts.nameOf(id),
                                    starts.preset().get().equals(id),
                                    () -> starts.preset().set(id)))
                            .toList());
            presets.getItems()
                    .addAll(
                            new SeparatorMenuItem(),
                            Controls.item(
                                    "New Preset…",
                                    "",
                                    () -> workbench.create(Kind.OUTSET, "").ifPresent(id -> {
                                        starts.preset().set(id);
                                        workbench.open(Kind.OUTSET.address(id));
                                    })));
            seats.getItems()
                    .setAll(Arrays.stream(GamePlacement.Seat.values())
                            .map(seat -> choice(
                                    seat.label(), handoff.gamePlacement().seat() == seat, () -> handoff.setSeat(seat)))
                            .toList());
        });
        return menu;
    }

    private static MenuItem choice(String label, boolean chosen, Runnable action) {
        RadioMenuItem item = new RadioMenuItem(label);
        item.setMnemonicParsing(false);
        item.setSelected(chosen);
        item.setOnAction(event -> action.run());
        return item;
    }

    private void playFromHere() {
        tabs.selection().stream()
                .findFirst()
                .map(entry ->
                        entry.address().at(tabs.front().flatMap(EntryView::here).orElse("")))
                .ifPresentOrElse(starts::from, () -> starts.from(Kind.MODULE.address("")));
    }

    private void openReport() {
        FileDialogs.file(
                        "Open a report or replay",
                        BugReports.folder(workbench.module()),
                        "A report or replay",
                        "*.json",
                        "*.JSON")
                .ifPresent(file -> {
                    try {
                        Replay replay = Replay.read(workbench.module(), Disk.text(Disk.read(file)));
                        if (prompts.offer(
                                String.valueOf(file.getFileName()),
                                ReplayView.card(workbench.module(), replay),
                                "Open at that moment",
                                new SimpleBooleanProperty())) {
                            ReplayView.open(workbench, replay);
                        }
                    } catch (IOException failure) {
                        prompts.error("It could not be opened", Disk.explain(failure));
                    } catch (BadInput bad) {
                        prompts.error(
                                "It could not be opened",
                                file.getFileName() + ", line " + Math.max(1, bad.line()) + ": " + bad.getMessage());
                    }
                });
    }
}
