package delvekit.editor.cli;

import com.google.gson.JsonObject;
import delvekit.editor.importing.StatBlocks;
import delvekit.model.content.Creature;
import delvekit.model.content.Manifest;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.ModuleReader;
import delvekit.model.module.ModuleWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description =
                "Add creatures to a module from text files of stat blocks. One bad file does not stop the others.")
final class ImportCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODULE", description = "A module's folder.")
    Path module = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "FILE",
            description = "UTF-8 text with one stat block or several.")
    List<Path> files = new ArrayList<>();

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    private record Arrival(Path file, String id, Creature creature) {}

    @Override
    public Integer call() throws IOException {
        GameModule before = open(module);
        Path folder = ModuleReader.locate(module);
        if (!Files.isDirectory(folder)) {
            throw new WrongCall(module + " is a package. Unzip it to import into it.");
        }
        if (before.manifest().format() > Manifest.FORMAT) {
            throw new BadInput(
                    module + " is in a newer format than this Delvekit's. Update Delvekit to import into it.");
        }
        GameModule after = before;
        List<Arrival> arrivals = new ArrayList<>();
        List<JsonObject> failed = new ArrayList<>();
        for (Path file : files) {
            StatBlocks.Reading reading = read(before, file);
            for (Creature creature : reading.creatures()) {
                String id = after.freeId(Kind.CREATURE, creature.name());
                after = after.with(Kind.CREATURE, id, creature);
                arrivals.add(new Arrival(file, id, creature));
            }
            reading.failures().forEach(message -> failed.add(json("file", file.toString(), "message", message)));
        }
        ModuleWriter.save(folder, before.own(), after.own());
        if (json) {
            print(json(
                    "imported",
                    arrivals.stream()
                            .map(each -> json(
                                    "file",
                                    each.file().toString(),
                                    "kind",
                                    Kind.CREATURE.name(),
                                    "id",
                                    each.id(),
                                    "name",
                                    each.creature().name(),
                                    "summary",
                                    Summary.json(before, each.creature()),
                                    "warnings",
                                    StatBlocks.warnings(each.creature())))
                            .toList(),
                    "failed",
                    failed));
        } else {
            arrivals.forEach(each -> {
                out().println(each.file() + ": " + each.creature().name() + " is now " + Kind.CREATURE.file(each.id()));
                StatBlocks.warnings(each.creature()).forEach(warning -> out().println("  " + warning));
            });
            failed.forEach(failure -> err().println(failure.get("file").getAsString() + ": "
                    + failure.get("message").getAsString()));
        }
        return failed.isEmpty() ? 0 : Main.FAILED;
    }

    private static StatBlocks.Reading read(GameModule module, Path file) {
        try {
            return StatBlocks.read(module, Disk.text(Disk.read(file)));
        } catch (IOException | BadInput unreadable) {
            return new StatBlocks.Reading(
                    List.of(),
                    List.of(
                            unreadable instanceof IOException io
                                    ? Disk.explain(io)
                                    : String.valueOf(unreadable.getMessage())));
        }
    }
}
