package delvekit.editor.cli;

import delvekit.editor.document.Workshop;
import delvekit.model.core.Disk;
import delvekit.model.core.Words;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Make a small playable module.")
final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "FOLDER", description = "A folder that is empty or does not exist.")
    Path folder = Path.of("");

    @Override
    public Integer call() {
        try {
            Workshop.createStarter(
                    folder,
                    Words.capital(
                            String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                                    .replace('-', ' ')));
        } catch (IOException failure) {
            throw new WrongCall(Disk.explain(failure));
        }
        out().println("Made a module in " + folder + ". Open it with: delvekit edit \"" + folder + "\"");
        return 0;
    }
}
