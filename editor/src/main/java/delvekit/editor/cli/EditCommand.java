package delvekit.editor.cli;

import delvekit.editor.document.Document;
import delvekit.editor.document.Workshop;
import delvekit.editor.shell.EditorApp;
import delvekit.model.module.ModuleReader;
import delvekit.model.save.SavedGame;
import delvekit.runtime.window.RenderThread;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "edit", description = "Open the editor: on the last module, or at first on a copy of the sample.")
final class EditCommand extends Subcommand {
    @Parameters(paramLabel = "MODULE", arity = "0..1", description = MODULE_HELP)
    @Nullable
    Path module;

    @Option(names = "--save", paramLabel = "FILE", description = "Open at the party of this save, and play on from it.")
    @Nullable
    Path save;

    @Override
    public Integer call() throws IOException {
        requireDisplay();
        // The OpenGL context takes a while to make, so it starts now, while the module is read.
        RenderThread.run(() -> {}, failure -> {});
        Path path = module != null ? module : Workshop.lastOrSample();
        Document document = new Document(ModuleReader.locate(path), open(path));
        EditorApp.run(document, save == null ? Optional.empty() : Optional.of(SavedGame.read(save, document.module())));
        return 0;
    }
}
