package delvekit.editor.shell;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Column;
import delvekit.editor.form.Controls;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.script.Script;
import delvekit.model.script.TaggedText;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;

/** Where an override differs from the entry that it inherits, with a way to take back each difference. */
final class Comparison<T> {
    private final Workspace workspace;
    private final Kind<T> kind;
    private final String id;
    private final GridPane grid = Controls.styled(new GridPane(), "comparison");

    Comparison(Workspace workspace, Kind<T> kind, String id) {
        this.workspace = workspace;
        this.kind = kind;
        this.id = id;
        grid.getColumnConstraints()
                .addAll(new ColumnConstraints(110), new ColumnConstraints(230), new ColumnConstraints(230));
        fill();
    }

    Node node() {
        ScrollPane pane = Controls.scrolling(grid);
        pane.setPrefWidth(730);
        pane.setMaxHeight(360);
        pane.prefHeightProperty().bind(grid.heightProperty().add(8));
        return pane;
    }

    private void fill() {
        GameModule module = workspace.module();
        Optional<T> theirs = module.inherited().find(kind, id).flatMap(Entry::value);
        Optional<T> ours = module.find(kind, id);
        grid.getChildren().clear();
        grid.addRow(
                0, new Label(), Controls.text("Inherited", "text-bold"), Controls.text("In this module", "text-bold"));
        if (theirs.isEmpty() || ours.isEmpty() || theirs.equals(ours)) {
            grid.add(Controls.text("There are no differences.", "text-muted"), 1, 1, 2, 1);
        } else if (kind.hasForm()) {
            Column.of(kind.type()).stream()
                    .filter(column -> !column.get(theirs.get()).equals(column.get(ours.get())))
                    .forEach(column -> addRow(column, theirs.get(), ours.get()));
        } else {
            grid.addRow(
                    1,
                    new Label("Only in"),
                    Controls.text(onlyIn(theirs.get(), ours.get())),
                    Controls.text(onlyIn(ours.get(), theirs.get()), "accent"));
        }
    }

    private void addRow(Column column, T theirs, T ours) {
        grid.addRow(
                grid.getRowCount(),
                Controls.text(column.field().label()),
                Controls.text(column.words(theirs, workspace.module())),
                Controls.text(column.words(ours, workspace.module()), "accent"),
                Controls.button(
                        "Revert",
                        "mdi2b-backup-restore",
                        () -> {
                            workspace.edit(
                                    "Revert " + column.field().label(),
                                    Document.ALONE,
                                    module -> module.update(kind, id, value -> column.set(value, column.get(theirs))));
                            fill();
                        },
                        "flat",
                        "add"));
    }

    private static String onlyIn(Object one, Object other) {
        if (!(one instanceof Script script && other instanceof Script rival)) {
            return "A different picture";
        }
        Set<String> shared = TaggedText.of(rival).visible().lines().collect(toSet());
        return TaggedText.of(script)
                .visible()
                .lines()
                .filter(line -> !shared.contains(line))
                .collect(joining("\n"));
    }
}
