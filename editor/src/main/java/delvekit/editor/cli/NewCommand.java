package delvekit.editor.cli;

import delvekit.editor.document.ModuleTemplates;
import delvekit.model.core.Disk;
import delvekit.model.core.Words;
import delvekit.model.storage.ModuleWriter;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "new", description = "Make a small playable module.")
final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "FOLDER", description = "A folder that is empty or does not exist.")
    Path folder = Path.of("");

    @Option(names = "--template", paramLabel = "NAME", description = "starter, blank, dungeon or wilderness.")
    String template = ModuleTemplates.NAMES.get(0);

    @Option(names = "--extend", paramLabel = "MODULE", description = "Inherit all of this module or package instead.")
    @Nullable
    Path parent;

    @Override
    public Integer call() {
        if (!ModuleTemplates.NAMES.contains(template)) {
            throw new WrongCall("There is no template \"" + template + "\". They are: "
                    + String.join(", ", ModuleTemplates.NAMES) + ".");
        }
        String name =
                Words.capital(String.valueOf(folder.toAbsolutePath().normalize().getFileName())
                        .replace('-', ' '));
        try {
            if (parent == null) {
                ModuleWriter.create(folder, ModuleTemplates.from(template, name));
            } else {
                ModuleTemplates.extend(parent, name, folder);
            }
        } catch (IOException failure) {
            throw new WrongCall(Disk.explain(failure));
        }
        out().println("Made a module in " + folder + ". Open it with: delvekit edit \"" + folder + "\"");
        return 0;
    }
}
