package delvekit.editor.cli;

import delvekit.editor.document.OutputFile;
import delvekit.editor.packaging.GameJava;
import delvekit.editor.packaging.Packer;
import delvekit.editor.packaging.Standalone;
import delvekit.editor.packaging.Target;
import delvekit.model.core.BadInput;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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

    @Option(
            names = "--game",
            description = "Make a folder that starts straight into the module. For this system, it needs no Java.")
    boolean game;

    @Option(
            names = "--for",
            paramLabel = "SYSTEM",
            description = "With --game: windows-x64, windows-arm64, macos-x64, macos-arm64, linux-x64 or linux-arm64.")
    String system = "";

    @Option(
            names = "--jdk",
            paramLabel = "FOLDER",
            description =
                    "With --game: an unpacked JDK for that system, to go with the game. Without one, a game for another system uses the player's Java.")
    @Nullable
    Path jdk;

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
        if (!game && (jdk != null || !system.isEmpty())) {
            throw new WrongCall("--for and --jdk go with --game. A package plays on any system.");
        }
        Target target = target();
        Optional<GameJava> java = jdk == null ? GameJava.own(target) : Optional.of(GameJava.in(jdk, target));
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
                ? Standalone.export(opened, module, output, target, java, () -> {})
                : Packer.pack(
                        opened, module, source ? Packer.Audience.AUTHORS : Packer.Audience.PLAYERS, output, () -> {});
        leftOut.forEach(out()::println);
        if (!leftOut.isEmpty() && !source) {
            out().println("To hand out everything, add --source.");
        }
        if (game) {
            out().println("Made the game. " + Standalone.advice(output, target, java));
        } else {
            out().println("Packed " + opened.manifest().name() + " into " + output + ". Play it with: delvekit play \""
                    + output + "\"");
        }
        return 0;
    }

    private Target target() {
        return system.isEmpty()
                ? Target.HERE
                : Lists.first(Target.ALL, each -> each.id().equalsIgnoreCase(system))
                        .orElseThrow(() -> new WrongCall("There is no system \"" + system + "\". The systems are: "
                                + String.join(", ", Lists.map(Target.ALL, Target::id)) + "."));
    }
}
