package delvekit.editor.cli;

import delvekit.model.core.Words;
import delvekit.model.module.GameModule;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "format",
        description = "Rewrite a module's files in canonical form. A file that cannot be read whole is left as it is.")
final class FormatCommand extends Subcommand {
    @Parameters(paramLabel = "MODULE", description = "A module's folder.")
    Path module = Path.of("");

    @Override
    public Integer call() throws IOException {
        GameModule opened = open(module);
        Path folder = ModuleReader.locate(module);
        if (!Files.isDirectory(folder)) {
            throw new WrongCall(module + " is a package. Unzip it to format it.");
        }
        List<String> written = ModuleWriter.format(folder, opened);
        written.forEach(out()::println);
        out().println(Words.count(written.size(), "file") + " rewritten.");
        return reportFaults(opened.own().all());
    }
}
