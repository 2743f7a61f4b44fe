package delvekit.editor.cli;

import delvekit.editor.document.Workshop;
import delvekit.model.module.GameModule;
import delvekit.model.rules.Engine;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.runtime.window.GameWindow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Play a module in a window of its own. F5 and F9 use the editor's quick-save.")
final class PlayCommand extends Subcommand {
    @Parameters(paramLabel = "MODULE", arity = "0..1", description = MODULE_HELP + " By default, the one last edited.")
    @Nullable
    Path module;

    @Option(names = "--save", paramLabel = "FILE", description = "Start from this save.")
    @Nullable
    Path save;

    @Option(names = "--seed", paramLabel = "N", description = "Fix the dice.")
    @Nullable
    Long seed;

    @Override
    public Integer call() throws IOException {
        requireDisplay();
        GameModule opened = open(module != null ? module : Workshop.lastOrSample());
        if (save == null) {
            GameWindow.play(
                    opened,
                    Engine.start(
                            opened,
                            seed != null ? seed : ThreadLocalRandom.current().nextInt()));
        } else {
            GameState saved = SavedGame.read(save, opened);
            GameWindow.play(
                    opened, SavedGame.reconcile(opened, seed != null ? Schema.with(saved, "seed", seed) : saved));
        }
        return 0;
    }
}
