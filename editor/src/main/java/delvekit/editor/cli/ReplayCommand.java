package delvekit.editor.cli;

import com.google.gson.JsonObject;
import delvekit.model.content.campaign.ReplayFile;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.ReplayRun;
import delvekit.model.schema.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "replay",
        description =
                "Run a recorded playthrough. It fails at the first step that is refused, or expectation that is not met.")
final class ReplayCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "A replay or report, or the name of one of the module's tests. By default, all its tests.")
    @Nullable
    String file;

    @Option(names = "--story", description = "Take its fights as won.")
    boolean story;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() {
        GameModule opened = open(module);
        if (file != null) {
            String given = file;
            Optional<Entry<ReplayFile>> test = opened.entry(
                            Kind.REPLAY, Kind.REPLAY.idOf(given).orElse(given))
                    .filter(unused -> !Files.exists(Path.of(given)));
            JsonObject result = test.map(entry -> run(opened, entry.file(), entry.bytes()))
                    .orElseGet(() -> run(opened, given, read(Path.of(given))));
            return conclude(result, List.of(result));
        }
        if (opened.ids(Kind.REPLAY).isEmpty()) {
            throw new WrongCall(module + " has no replays in its tests folder. Name a replay's file.");
        }
        List<JsonObject> results = opened.entries(Kind.REPLAY).stream()
                .map(entry -> run(opened, entry.file(), entry.bytes()))
                .toList();
        return conclude(
                Json.object(
                        "steps",
                        results.stream()
                                .mapToInt(each -> each.get("steps").getAsInt())
                                .sum(),
                        "finished",
                        results.stream().allMatch(ReplayCommand::passed),
                        "replays",
                        results),
                results);
    }

    private static boolean passed(JsonObject result) {
        return result.get("finished").getAsBoolean();
    }

    private int conclude(JsonObject whole, List<JsonObject> results) {
        if (json) {
            print(whole);
        }
        return results.stream().allMatch(ReplayCommand::passed) ? 0 : Main.FAILED;
    }

    private JsonObject run(GameModule opened, String name, byte[] bytes) {
        try {
            Replay replay = Replay.read(opened, Disk.text(bytes));
            ReplayRun.Result result = (story ? replay.asTest(true) : replay).run(opened);
            result.fault()
                    .ifPresent(fault -> err().println(name + ":"
                            + Json.lineOf(
                                    Disk.text(bytes),
                                    result.steps() < replay.steps().size() ? "steps/" + result.steps() : "ending")
                            + ": " + fault
                            + (replay.module().equals(opened.id())
                                    ? ""
                                    : " It was recorded in the module \"" + replay.module() + "\".")));
            if (!json && result.fault().isEmpty()) {
                out().println(name + ": " + result.summary());
            }
            return Json.object(
                    "file",
                    name,
                    "steps",
                    result.steps(),
                    "finished",
                    result.fault().isEmpty(),
                    "ending",
                    Words.id(result.timeline().now().ending()),
                    "message",
                    result.summary());
        } catch (BadInput bad) {
            err().println(name + ":" + Math.max(1, bad.line()) + ": " + bad.getMessage());
            return Json.object(
                    "file", name, "steps", 0, "finished", false, "ending", "none", "message", bad.getMessage());
        }
    }
}
