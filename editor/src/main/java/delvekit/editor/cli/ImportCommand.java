package delvekit.editor.cli;

import com.google.gson.JsonObject;
import delvekit.editor.importing.FileImporter;
import delvekit.editor.importing.ImportBatch;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description =
                "Add stat blocks, Tiled and Universal VTT maps, Yarn scripts, pictures or sounds to a module. One bad file does not stop the others.")
final class ImportCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODULE", description = "A module's folder.")
    Path module = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description =
                    "A map (.tmx, .tmj, .json, .dd2vtt, .uvtt, .df2vtt), a picture, which becomes a map's backdrop, a sound, a Yarn script, project or sheet of strings, or UTF-8 text with stat blocks.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(
            names = "--collision",
            paramLabel = "LAYER",
            description = "A layer of a Tiled map that marks what blocks. It may be given more than once.")
    List<String> collisionLayers = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        GameModule before = open(module);
        Path folder = writable(module, before);
        ImportBatch batch = ImportBatch.of(
                before, files, new FileImporter.Options(FileImporter.Use.BACKDROP, collisionLayers), result -> {});
        save(folder, before, batch.result().module());
        report(
                batch.result().module(),
                batch.arrivals(),
                batch.failures().stream()
                        .map(each -> Json.object("file", each.file().toString(), "message", each.message()))
                        .toList());
        return batch.failures().isEmpty() ? 0 : Main.FAILED;
    }

    private void report(GameModule after, List<ImportBatch.Arrival> arrivals, List<JsonObject> failed) {
        if (json) {
            print(Json.object(
                    "imported",
                    arrivals.stream()
                            .map(each -> Json.object(
                                    "file",
                                    each.file().toString(),
                                    "kind",
                                    each.entry().kind().name(),
                                    "id",
                                    each.entry().id(),
                                    "name",
                                    each.entry().name(),
                                    "summary",
                                    EntrySummary.json(
                                            after,
                                            each.entry().id(),
                                            each.entry().value().orElseThrow()),
                                    "warnings",
                                    each.warnings()))
                            .toList(),
                    "failed",
                    failed));
            return;
        }
        arrivals.forEach(each -> {
            out().println(each.file() + ": " + each.entry().name() + " is now "
                    + each.entry().file());
            each.warnings().forEach(warning -> out().println("  " + warning));
        });
        failed.forEach(failure -> err().println(failure.get("file").getAsString() + ": "
                + failure.get("message").getAsString()));
    }
}
