package delvekit.editor.cli;

import delvekit.editor.document.Workshop;
import delvekit.model.content.Translation;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Engine;
import delvekit.model.rules.Outcome;
import delvekit.model.save.SavedGame;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.runtime.window.GameWindow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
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

    @Option(names = "--language", paramLabel = "LANG", description = "Play in one of the module's translations.")
    @Nullable
    String language;

    @Override
    public Integer call() throws IOException {
        requireDisplay();
        GameModule opened = open(module != null ? module : Workshop.lastOrSample());
        Outcome.Done begun = save == null
                ? Engine.start(
                        opened,
                        seed != null ? seed : ThreadLocalRandom.current().nextInt())
                : SavedGame.reconcile(opened, reseeded(SavedGame.read(save, opened)));

        if (language != null) {
            Ref<Translation> chosen = Ref.to(entry(opened, Kind.TRANSLATION, language.toLowerCase(Locale.ROOT))
                    .id());
            begun = new Outcome.Done(
                    Schema.with(begun.state(), "saga", begun.state().saga().with("language", chosen)), begun.events());
        }
        GameWindow.play(opened, begun, save == null);
        return 0;
    }

    private GameState reseeded(GameState saved) {
        return seed != null ? Schema.with(saved, "seed", seed) : saved;
    }
}
