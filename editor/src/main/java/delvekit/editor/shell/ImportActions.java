package delvekit.editor.shell;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workspace;
import delvekit.editor.form.FileDialogs;
import delvekit.editor.importing.FileImporter;
import delvekit.editor.importing.ImportBatch;
import delvekit.editor.importing.ImportResult;
import delvekit.editor.map.Painter;
import delvekit.model.core.Address;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.hud.KeyWords;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.TransferMode;

/** Brings an author's files in, from the menu or dropped on the window. They are read in the background, and are one step to undo. */
final class ImportActions {

    private static final List<String> USES = List.of(
            "A backdrop: a painted map, to play on",
            "A tile sheet, to paint with",
            "A prop, to place on maps",
            "A portrait, for a creature's token",
            "An icon, for a spell, item or feat",
            "A particle image, for a spell's visuals",
            "Just a picture");

    private final Workspace workspace;
    private final Prompts prompts;
    private final StatusWork statusWork;

    ImportActions(Workspace workspace, Prompts prompts, StatusWork statusWork) {
        this.workspace = workspace;
        this.prompts = prompts;
        this.statusWork = statusWork;
    }

    void acceptDropsOn(Node node) {
        node.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles() && !prompts.isAsking()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        node.setOnDragDropped(event -> {
            List<Path> files =
                    event.getDragboard().getFiles().stream().map(File::toPath).toList();
            event.setDropCompleted(true);
            // The drop must end before a question is asked.
            Platform.runLater(() -> bring(files));
        });
    }

    private List<Path> choose(String title, String description, List<String> extensions) {
        return FileDialogs.files(title, description, FileImporter.patterns(extensions));
    }

    void chooseFiles() {
        bring(choose(
                "Import",
                "Maps, pictures, sounds, Yarn and stat blocks",
                Stream.of(
                                FileImporter.MAPS,
                                FileImporter.PICTURES,
                                FileImporter.SOUNDS,
                                FileImporter.SHEETS,
                                List.of("txt", "md", "yarn", FileImporter.YARN_PROJECT))
                        .flatMap(List::stream)
                        .toList()));
    }

    void choosePicture(Consumer<String> then) {
        read(
                choose("Choose a picture", "Pictures", FileImporter.PICTURES),
                FileImporter.Use.PICTURE,
                result -> result.chief().stream().findFirst().map(Address::id).ifPresent(then));
    }

    /** Whatever uses the asset then has the new file. */
    void replace(Address asset) {
        boolean sound = asset.kind().equals(Kind.SOUND.name());
        choose(
                        "Replace " + asset.id(),
                        sound ? "Sounds" : "Pictures",
                        sound ? FileImporter.SOUNDS : FileImporter.PICTURES)
                .stream()
                .findFirst()
                .ifPresent(file -> inBackground(List.of(file), FileImporter.Use.PICTURE, outcome -> {
                    outcome.result().chief().stream()
                            .flatMap(address -> outcome.result().module().entry(address).stream())
                            .filter(entry -> entry.kind().name().equals(asset.kind()))
                            .forEach(entry -> workspace.edit(
                                    "Replace " + asset.id(),
                                    Document.ALONE,
                                    module -> module.with(Entry.read(
                                            entry.kind(),
                                            asset.id(),
                                            module.entry(asset)
                                                    .map(Entry::file)
                                                    .orElse(entry.kind().file(asset.id())),
                                            entry.bytes()))));
                    report(outcome);
                }));
    }

    void bring(List<Path> files) {
        List<Path> pictures = files.stream()
                .filter(file -> FileImporter.PICTURES.contains(FileImporter.extension(file)))
                .toList();
        Optional<FileImporter.Use> use = pictures.isEmpty()
                ? Optional.of(FileImporter.Use.PICTURE)
                : prompts.oneOf(
                                pictures.size() == 1
                                        ? "What is " + pictures.get(0).getFileName() + "?"
                                        : "What is each of these " + pictures.size() + " pictures?",
                                USES,
                                "Import")
                        .map(index -> List.of(FileImporter.Use.values()).get(index));
        use.ifPresent(chosen -> read(
                files,
                chosen,
                result -> result.chief().stream()
                        .findFirst()
                        .ifPresent(first -> workspace.open(
                                chosen == FileImporter.Use.BACKDROP && pictures.contains(files.get(0))
                                        ? first.at(Painter.ALIGN)
                                        : first))));
    }

    private void read(List<Path> files, FileImporter.Use use, Consumer<ImportResult> then) {
        inBackground(files, use, outcome -> {
            workspace.edit(
                    "Import " + (files.size() == 1 ? files.get(0).getFileName() : files.size() + " files"),
                    Document.ALONE,
                    outcome.result()::onto);
            then.accept(outcome.result());
            report(outcome);
        });
    }

    private void report(ImportBatch outcome) {
        boolean several = outcome.arrivals().stream()
                                .map(ImportBatch.Arrival::file)
                                .distinct()
                                .count()
                        + outcome.failures().size()
                > 1;
        List<String> notes = Stream.concat(
                        outcome.failures().stream()
                                .map(failure -> failure.file().getFileName() + ": " + failure.message()),
                        outcome.arrivals().stream()
                                .flatMap(arrival -> arrival.warnings().stream()
                                        .map(note -> (several ? arrival.file().getFileName() + ": " : "") + note)))
                .distinct()
                .toList();
        workspace.say(
                outcome.result().chief().isEmpty()
                        ? "Nothing was imported."
                        : KeyWords.of("Imported. Ctrl+Z takes it all back."));
        if (!notes.isEmpty()) {
            prompts.list(
                    outcome.result().chief().isEmpty()
                            ? "Nothing was imported"
                            : outcome.failures().isEmpty()
                                    ? "Imported, with these notes"
                                    : "Not everything was imported",
                    notes);
        }
    }

    private void inBackground(List<Path> files, FileImporter.Use use, Consumer<ImportBatch> then) {
        if (files.isEmpty()) {
            return;
        }
        GameModule module = workspace.module();
        AtomicReference<ImportResult> reading = new AtomicReference<>(new ImportResult(module));
        statusWork.start(
                "Reading " + (files.size() == 1 ? files.get(0).getFileName() : files.size() + " files") + "…",
                () -> Objects.requireNonNull(reading.get()).progress(),
                checkpoint -> {
                    ImportBatch outcome = ImportBatch.of(module, files, new FileImporter.Options(use), next -> {
                        checkpoint.run();
                        reading.set(next);
                    });
                    checkpoint.run();
                    return () -> then.accept(outcome);
                });
    }
}
