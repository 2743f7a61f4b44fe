package delvekit.editor.cli;

import delvekit.editor.packaging.Packer;
import delvekit.editor.packaging.Standalone;
import delvekit.model.core.BadInput;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pack", description = "Write one file to hand to players. A module with errors is refused.")
final class PackCommand extends Subcommand {
    @Parameters(paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            required = true,
            description = "The package, a zip; with --game, a new folder.")
    Path output = Path.of("");

    @Option(names = "--game", description = "Make a folder that starts straight into the module, and needs no Java.")
    boolean game;

    @Override
    public Integer call() throws IOException {
        GameModule opened = open(module);
        if (!game && Files.isDirectory(output)) {
            throw new WrongCall(
                    output + " is a folder. Name a file, such as " + output.resolve(opened.id() + ".zip") + ".");
        }
        List<Problem> errors = Packer.errors(opened);
        if (!errors.isEmpty()) {
            errors.forEach(err()::println);
            throw new BadInput("Nothing was written: the module has " + Words.count(errors.size(), "error") + ".");
        }
        if (game) {
            out().println("Made the game. It starts with " + Standalone.export(opened, output));
        } else {
            Packer.pack(opened, output);
            out().println("Packed " + opened.manifest().name() + " into " + output + ". Play it with: delvekit play \""
                    + output + "\"");
        }
        return 0;
    }
}
