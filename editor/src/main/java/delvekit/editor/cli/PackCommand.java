package delvekit.editor.cli;

import delvekit.editor.document.OutputFile;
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
import picocli.CommandLine.Mixin;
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

    @Option(
            names = "--source",
            description = "For another author: with the notes, tests, drafts and every other file, errors or not.")
    boolean source;

    @Mixin
    Overwriting overwriting = new Overwriting();

    @Override
    public Integer call() throws IOException {
        GameModule opened = open(module);
        if (!game && Files.isDirectory(output)) {
            throw new WrongCall(
                    output + " is a folder. Name a file, such as " + output.resolve(opened.id() + ".zip") + ".");
        }
        if (game && source) {
            throw new WrongCall("A game is for players, and a source package for authors. Give --game or --source.");
        }
        if (!game) {
            overwriting.require(output, module, OutputFile.PACKAGE);
        }
        List<Problem> errors = source
                ? opened.surroundings().strays().stream()
                        .filter(Problem::isError)
                        .toList()
                : Packer.errors(opened);
        if (!errors.isEmpty()) {
            errors.forEach(err()::println);
            throw new BadInput("Nothing was written: the module has " + Words.count(errors.size(), "error") + ".");
        }
        List<String> leftOut = game
                ? Standalone.export(opened, module, output)
                : Packer.pack(opened, module, source ? Packer.Audience.AUTHORS : Packer.Audience.PLAYERS, output);
        leftOut.forEach(out()::println);
        if (!leftOut.isEmpty() && !source) {
            out().println("To hand out everything, add --source.");
        }
        if (game) {
            out().println("Made the game. It starts with " + Standalone.starter(output));
        } else {
            out().println("Packed " + opened.manifest().name() + " into " + output + ". Play it with: delvekit play \""
                    + output + "\"");
        }
        return 0;
    }
}
