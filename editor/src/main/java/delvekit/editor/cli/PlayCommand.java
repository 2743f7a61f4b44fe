package delvekit.editor.cli;

import delvekit.editor.document.LocalModules;
import delvekit.model.content.campaign.Translation;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.Timeline;
import delvekit.model.save.SaveFolder;
import delvekit.model.save.SavedGame;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.runtime.window.GameWindow;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
    public Integer call() throws IOException, InterruptedException {
        requireDisplay();
        Path location = ModuleReader.locate(module != null ? module : LocalModules.lastOrSample());
        GameModule opened = open(module != null ? module : location);
        Outcome.Done begun = save == null
                ? Engine.start(
                        opened,
                        seed != null ? seed : ThreadLocalRandom.current().nextInt())
                : SavedGame.reconcile(opened, reseeded(SavedGame.read(save, opened)));

        if (language != null) {
            Ref<Translation> chosen = Ref.to(entry(opened, Kind.TRANSLATION, language.toLowerCase(Locale.ROOT))
                    .id());
            begun = new Outcome.Done(begun.state().withSaga(begun.state().saga().withLanguage(chosen)), begun.events());
        }
        SaveFolder saves = SaveFolder.at(location, opened);
        Optional<GameWindow.Departure> departure = GameWindow.play(
                saves,
                begun,
                save == null,
                Optional.of(LocalModules.settings().playKey()).filter(unused -> Files.isDirectory(location)));
        return departure.isPresent() ? edit(location, saves, departure.get()) : 0;
    }

    /** In a process of its own, since this one's main thread and OpenGL have been the game window's. */
    private static int edit(Path location, SaveFolder saves, GameWindow.Departure departure)
            throws IOException, InterruptedException {
        GameModule opened = saves.module();
        Timeline played = departure.played();
        Path steps = saves.folder().resolve("handed-over.replay");
        saves.write(saves.quick(), "", played.resumable().now());
        Replay.of(opened, played, "").asReport(played.now(), new byte[0]).write(steps);
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(Lists.without(
                ManagementFactory.getRuntimeMXBean().getInputArguments(),
                option -> option.equals("-XstartOnFirstThread")));
        command.addAll(List.of(
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "edit",
                location.toString(),
                "--replay",
                steps.toString()));
        departure.subject().ifPresent(place -> command.addAll(List.of("--at", place.toString())));
        return new ProcessBuilder(command).inheritIO().start().waitFor();
    }

    private GameState reseeded(GameState saved) {
        return seed != null ? saved.withSeed(seed) : saved;
    }
}
