package delvekit.editor.cli;

import delvekit.editor.document.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option of every command that writes a file where it is told to. */
final class Overwriting {
    @Option(names = "--force", description = "Write over whatever file is there.")
    boolean force;

    /** Asked before the work is done, so that nobody waits for a refusal. */
    void require(Path file, Path module, OutputFile.Sort sort) throws IOException {
        if (Files.isDirectory(file)) {
            throw new WrongCall(file + " is a folder. Give -o the name of a file.");
        }
        if (!force) {
            OutputFile.refusal(file, module, sort).ifPresent(why -> {
                throw new WrongCall(why + " Choose another name, or add --force to write over it.");
            });
        }
    }
}
