package delvekit.editor.safekeeping;

import delvekit.editor.document.BackgroundWork;
import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Shelf;
import delvekit.runtime.hud.KeyWords;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The backups, and for the chosen one each file that differs now. Restoring is an edit like any other. */
public final class BackupsView implements EntryView {
    public static final Address ADDRESS = Address.of("backups", "");

    private interface Reading {
        Runnable read(Backups backups) throws IOException;
    }

    private final Workspace workspace;
    private final ListView<Snapshot> backups = Controls.styled(new ListView<>(), "edge-to-edge");
    private final ListView<Shelf.Change> differences = Controls.styled(new ListView<>(), "edge-to-edge");
    private final Label headline = new Label();
    private final Label nothing = Controls.text("", "text-muted");
    private final Button all = Controls.button(
            "Restore all", "mdi2b-backup-restore", () -> restore(List.copyOf(differences.getItems())), "accent");
    private final SplitPane split;
    private Optional<IdentityKey> listedAt = Optional.empty();

    public BackupsView(Workspace workspace) {
        this.workspace = workspace;
        backups.setId("backups");
        backups.setFixedCellSize(48);
        backups.setPlaceholder(Controls.text("None yet. Each save makes one.", "text-muted"));
        backups.setCellFactory(Controls.cells(backup -> Controls.styled(
                new VBox(
                        new Label(backup.when()),
                        Controls.styled(new Label(backup.note()), "text-muted", "text-small")),
                "backup")));
        backups.getSelectionModel().selectedItemProperty().addListener(change -> compare());
        differences.setPlaceholder(nothing);
        differences.setCellFactory(Controls.cells(change -> Controls.row(
                Controls.icon(change.kind()),
                new Label(change.after().or(change::before).orElseThrow().name()),
                Controls.styled(
                        new Label(change.file()
                                + (change.before().isEmpty()
                                        ? ", deleted since"
                                        : change.after().isEmpty() ? ", added since" : ", changed since")),
                        "text-muted"),
                Controls.growing(new Region()),
                Controls.button(
                        change.after().isEmpty() ? "Remove" : "Restore",
                        "",
                        () -> restore(List.of(change)),
                        "flat",
                        "add"))));
        all.setDisable(true);
        split = new SplitPane(
                backups,
                new VBox(
                        Controls.styled(Controls.row(headline, Controls.growing(new Region()), all), "table-tools"),
                        Controls.growing(differences)));
        split.setDividerPositions(0.36);
    }

    @Override
    public Node node() {
        return split;
    }

    private void read(Reading reading) {
        Backups kept = new Backups(workspace.document().workingCopy());
        BackgroundWork.attempt(
                () -> {
                    JournalWriter.awaitBackups();
                    try {
                        return reading.read(kept);
                    } catch (IOException failure) {
                        throw new BadInput(Disk.explain(failure));
                    }
                },
                workspace::refuse);
    }

    @Override
    public void refresh() {
        Optional<IdentityKey> stored =
                Optional.of(new IdentityKey(workspace.document().stored(), BackupsView.class));
        if (stored.equals(listedAt)) {
            compare();
            return;
        }
        listedAt = stored;
        read(kept -> {
            List<String> damaged = new ArrayList<>();
            List<Snapshot> found = kept.list(damaged::add);
            return () -> {
                backups.getItems().setAll(found);
                backups.getSelectionModel().selectFirst();
                damaged.forEach(workspace::refuse);
            };
        });
    }

    private void compare() {
        Snapshot chosen = backups.getSelectionModel().getSelectedItem();
        GameModule module = workspace.module();
        show("", "", List.of());
        if (chosen != null) {
            read(kept -> {
                List<Shelf.Change> changes = kept.toRestore(chosen, module.own());
                return () -> {
                    if (chosen.equals(backups.getSelectionModel().getSelectedItem())
                            && module.equals(workspace.module())) {
                        show(
                                changes.isEmpty()
                                        ? ""
                                        : Words.count(changes.size(), "difference") + " from the module as it is now",
                                "The module is just as it was then.",
                                changes);
                    }
                };
            });
        }
    }

    private void show(String told, String whenEmpty, List<Shelf.Change> changes) {
        headline.setText(told);
        nothing.setText(whenEmpty);
        differences.getItems().setAll(changes);
        all.setDisable(changes.isEmpty());
    }

    private void restore(List<Shelf.Change> changes) {
        workspace.edit(
                "Restore " + Snapshot.summary(changes),
                Document.ALONE,
                module -> module.with(module.own().with(changes)));
        workspace.say(
                "Restored " + Snapshot.summary(changes) + KeyWords.of(". Save to keep it; Ctrl+Z takes it back."));
    }
}
