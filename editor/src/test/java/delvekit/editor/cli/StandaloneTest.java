package delvekit.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.document.ModuleTemplates;
import delvekit.model.core.Disk;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.rules.command.Move;
import delvekit.model.save.SaveFolder;
import delvekit.model.save.SavedGame;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.runtime.saves.QuickSave;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The game in its own window and process, worked through the X server. */
@EnabledOnOs(OS.LINUX)
@Tag("window")
class StandaloneTest {
    private static void xdotool(String... arguments) throws Exception {
        Process process = new ProcessBuilder(Stream.concat(Stream.of("timeout", "60", "xdotool"), Stream.of(arguments))
                        .toList())
                .start();
        assertThat(process.waitFor()).isZero();
    }

    /** A search fails if another test's window goes while it is looking, so it is tried again. */
    static String awaitWindow(String title) throws Exception {
        for (int tried = 0; tried < 5; tried++) {
            Process search = new ProcessBuilder(
                            "timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--name", title)
                    .start();
            String window = Disk.text(search.getInputStream().readAllBytes()).strip();
            if (search.waitFor() == 0) {
                return window;
            }
        }
        throw new AssertionError("No window was called " + title);
    }

    /** Presses F5 until the quick-save has the leader on a square. */
    private static void saveUntil(SaveFolder saves, Square leader) throws Exception {
        for (int press = 0; press < 200; press++) {
            xdotool("key", "F5", "sleep", "0.2");
            if (QuickSave.read(saves)
                    .filter(state -> state.heroes().get(0).at().equals(Optional.of(leader)))
                    .isPresent()) {
                return;
            }
        }
        throw new AssertionError("The leader was never saved at " + leader);
    }

    @Test
    void f5AndF9UseTheEditorsQuickSave(@TempDir Path folder) throws Exception {
        ModuleWriter.create(folder, ModuleTemplates.from("starter", "Standalone"));
        GameModule module = ModuleReader.open(folder);
        GameState start = Engine.start(module, 1).state();
        Square home = start.heroes().get(0).at().orElseThrow();
        Move stepRight = new Move(start.heroes().get(0).id(), home.plus(1, 0));
        SavedGame.write(
                Disk.home().resolve("saves").resolve(module.id()).resolve("quick.json"),
                module,
                "",
                ((Outcome.Done) Engine.apply(module, start, stepRight)).state());
        Process game = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "play",
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        try {
            xdotool("windowactivate", "--sync", awaitWindow("Standalone.*Playing"), "key", "F9", "Down");
            saveUntil(SaveFolder.at(folder, module), home.plus(1, 1));
        } finally {
            game.destroy();
        }
    }
}
