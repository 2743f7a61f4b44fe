package delvekit.editor.cli;

import delvekit.editor.document.Document;
import delvekit.editor.document.LocalModules;
import delvekit.editor.shell.EditorApp;
import delvekit.model.core.Address;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.Timeline;
import delvekit.model.save.SavedGame;
import delvekit.model.storage.ModuleReader;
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

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Open at the end of this report or replay, with its steps to rewind through.")
    @Nullable
    Path replay;

    @Option(names = "--at", paramLabel = "KIND/ID", description = "Open this entry, such as creature/ogre.")
    @Nullable
    String at;

    @Override
    public Integer call() throws IOException {
        requireDisplay();
        EditorApp editor = new EditorApp();
        Path path = module != null ? module : LocalModules.lastOrSample();
        Document document = new Document(ModuleReader.locate(path), open(path));

        Optional<Timeline> played = replay != null
                ? Optional.of(recorded(document.module(), replay))
                : save == null ? Optional.empty() : Optional.of(Timeline.at(SavedGame.read(save, document.module())));
        Optional<Address> place = Optional.ofNullable(at).map(Address::parse);
        place.ifPresent(wanted -> entry(document.module(), kind(wanted.kind()), wanted.id()));
        editor.run(document, workbench -> {
            played.ifPresent(workbench::openPlaytest);
            place.ifPresent(workbench::open);
        });
        return 0;
    }

    private static Timeline recorded(GameModule module, Path file) {
        try {
            return Replay.read(module, Disk.text(read(file))).open(module).resumable();
        } catch (BadInput bad) {
            throw new BadInput(file + ":" + Math.max(1, bad.line()) + ": " + bad.getMessage());
        }
    }
}
