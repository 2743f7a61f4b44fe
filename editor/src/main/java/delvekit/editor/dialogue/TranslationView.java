package delvekit.editor.dialogue;

import delvekit.editor.document.Document;
import delvekit.editor.document.EntryView;
import delvekit.editor.document.LatestQuery;
import delvekit.editor.document.OutputFile;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.Controls;
import delvekit.editor.form.FileDialogs;
import delvekit.editor.importing.FileImporter;
import delvekit.editor.importing.Spreadsheet;
import delvekit.model.check.TranslationTable;
import delvekit.model.content.campaign.Translation;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.translation.Placeholders;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Every text that players see beside its translation, to type into or to send out as a sheet. */
public final class TranslationView implements EntryView {
    private final Workspace workspace;
    private final String id;
    private final TableView<TranslationTable.Row> table = Controls.styled(new TableView<>(), "dense", "striped");
    private final TextField filter = Controls.search("Filter");
    private final CheckBox undone = new CheckBox("Only what needs work");
    private final Label progress = Controls.styled(new Label(), "text-muted");
    private final Label source = Controls.text("");
    private final TextField input = Controls.search("Select a row, type its translation, and press Enter");
    private final VBox box;
    private final LatestQuery listing = new LatestQuery();
    private List<TranslationTable.Row> rows = List.of();
    private @Nullable GameModule listed;

    public TranslationView(Workspace workspace, String id) {
        this.workspace = workspace;
        this.id = id;
        column("Status", 80, row -> row.status() == TranslationTable.Status.NEW ? "" : Words.label(row.status()));
        column("Source", 400, row -> row.text().source());
        column("Translation", 400, TranslationTable.Row::translation);
        column("Where", 200, row -> row.text().where());
        table.setPlaceholder(new Label("Gathering the texts…"));
        table.getSelectionModel().selectedItemProperty().addListener((observed, before, row) -> {
            source.setText(row == null ? "" : row.text().source());
            input.setText(row == null ? "" : row.translation());
        });
        table.setOnMouseClicked(event -> input.requestFocus());
        input.setId("translation");
        input.setOnAction(event ->
                Optional.ofNullable(table.getSelectionModel().getSelectedItem()).ifPresent(this::accept));
        filter.textProperty().addListener(change -> narrow());
        undone.setOnAction(event -> narrow());
        box = new VBox(
                Controls.styled(
                        Controls.row(
                                filter,
                                undone,
                                Controls.growing(new Region()),
                                progress,
                                Controls.button("Export…", "mdi2t-tray-arrow-up", this::export),
                                Controls.button("Import…", "mdi2t-tray-arrow-down", this::bring)),
                        "table-tools"),
                Controls.growing(table),
                Controls.styled(new VBox(6, source, input), "table-tools"));
    }

    private void column(String title, double width, Function<TranslationTable.Row, String> text) {
        TableColumn<TranslationTable.Row, String> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setCellValueFactory(
                cell -> new SimpleStringProperty(text.apply(cell.getValue()).replace('\n', ' ')));
        table.getColumns().add(column);
    }

    private void accept(TranslationTable.Row row) {
        Translation.Phrase phrase = new Translation.Phrase(
                row.text().key(), row.text().source(), input.getText().strip());
        Placeholders.fault(workspace.module(), phrase).ifPresentOrElse(workspace::refuse, () -> {
            table.getSelectionModel().selectNext();
            workspace.edit(
                    "Translate a text",
                    Document.ALONE,
                    module -> TranslationTable.translated(
                            module, id, module.find(Kind.TRANSLATION, id).orElseThrow(), List.of(phrase)));
        });
    }

    private void export() {
        // The table may be an edit behind.
        GameModule module = workspace.module();
        Path location = workspace.document().location();
        FileDialogs.target("Export a sheet", id + ".csv")
                .ifPresent(file -> workspace.inBackground("Gathering the texts…", checkpoint -> {
                    List<TranslationTable.Row> all = TranslationTable.beside(
                            module, module.find(Kind.TRANSLATION, id).orElseThrow());
                    Optional<String> refusal = OutputFile.refusal(
                            file, location, there -> Spreadsheet.objection(module, all, Disk.read(there)));
                    checkpoint.run();
                    return () -> {
                        if (refusal.isEmpty()
                                || workspace.confirm("Write over it?", refusal.get(), List.of(), "Write Over It")) {
                            write(file, all);
                        }
                    };
                }));
    }

    private void write(Path file, List<TranslationTable.Row> all) {
        workspace.inBackground("Exporting…", checkpoint -> {
            Disk.write(file, Spreadsheet.write(all));
            return () -> workspace.say("Exported to " + file);
        });
    }

    private void bring() {
        FileDialogs.file("Import a sheet", "CSV sheets", "*.csv", "*.CSV", "*.tsv")
                .ifPresent(file -> read(file, Optional.empty()));
    }

    /** @param theirs whether the sheet's text wins where both have changed, once the author has said */
    private void read(Path file, Optional<Boolean> theirs) {
        GameModule module = workspace.module();
        workspace.inBackground("Reading " + file.getFileName() + "…", checkpoint -> {
            Spreadsheet.Reading reading;
            try {
                reading = Spreadsheet.read(module, id, Disk.read(file), theirs.orElse(false));
            } catch (BadInput bad) {
                throw new BadInput(FileImporter.explain(bad) + " Nothing was imported.");
            }
            checkpoint.run();
            return () -> {
                if (!module.equals(workspace.module())) {
                    read(file, theirs);
                } else if (theirs.isEmpty() && !reading.clashes().isEmpty()) {
                    read(
                            file,
                            Optional.of(workspace.confirm(
                                    "Changed here and in the sheet",
                                    "The rest of the sheet is taken either way. Cancel keeps the module's text for these.",
                                    reading.clashes(),
                                    "Take the Sheet's")));
                } else {
                    workspace.edit("Import " + file.getFileName(), Document.ALONE, unused -> reading.module());
                    workspace.say("Took " + Words.count(reading.taken(), "translation") + ".");
                    workspace.list("Imported, with these notes", Lists.both(reading.refusals(), reading.warnings()));
                }
            };
        });
    }

    private void narrow() {
        Optional<String> chosen = Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                .map(row -> row.text().key());
        table.getItems()
                .setAll(rows.stream()
                        .filter(row -> !(undone.isSelected() && row.status() == TranslationTable.Status.DONE)
                                && Controls.matches(
                                        row.text().source() + " " + row.translation() + " "
                                                + row.text().where() + " " + row.status(),
                                        filter.getText()))
                        .toList());
        table.getItems().stream()
                .filter(row -> chosen.equals(Optional.of(row.text().key())))
                .findFirst()
                .ifPresent(table.getSelectionModel()::select);
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void refresh() {
        if (!workspace.module().equals(listed)) {
            GameModule module = workspace.module();
            listed = module;
            listing.ask(
                    () -> TranslationTable.beside(
                            module, module.find(Kind.TRANSLATION, id).orElseThrow()),
                    found -> {
                        rows = found;
                        table.setPlaceholder(new Label("No text matches."));
                        progress.setText(TranslationTable.progress(rows));
                        narrow();
                    });
        }
    }
}
