package delvekit.editor.cli;

import com.google.gson.JsonObject;
import delvekit.model.example.ExampleResult;
import delvekit.model.example.ExampleRunner;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "examples", description = "Run examples: tiny fights with fixed dice, and what must come of them.")
final class ExamplesCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Parameters(
            index = "1..*",
            paramLabel = "FILE",
            description = "An example's file, or the name of one of the module's. By default, all its own.")
    List<String> files = new ArrayList<>();

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() {
        GameModule opened = open(module);
        List<Map.Entry<String, byte[]>> examples = files.isEmpty()
                ? opened.entries(Kind.EXAMPLE).stream()
                        .filter(opened::owns)
                        .map(entry -> Map.entry(entry.file(), entry.bytes()))
                        .toList()
                : files.stream()
                        .map(file -> Map.entry(file, bytes(opened, file)))
                        .toList();
        List<JsonObject> failed = new ArrayList<>();
        for (Map.Entry<String, byte[]> example : examples) {
            ExampleResult result = ExampleRunner.run(opened, example.getValue());
            result.failure().ifPresent(message -> {
                err().println(example.getKey() + ":" + result.line() + ": " + result.summary());
                failed.add(Json.object(
                        "file", example.getKey(), "step", result.step(), "line", result.line(), "message", message));
            });
        }
        int passed = examples.size() - failed.size();
        if (json) {
            print(Json.object("passed", passed, "failed", failed));
        } else {
            out().println(
                            examples.isEmpty()
                                    ? "The module has no examples of its own."
                                    : passed + " of " + examples.size() + " pass.");
        }
        return failed.isEmpty() ? 0 : Main.FAILED;
    }

    private static byte[] bytes(GameModule opened, String file) {
        return opened.entry(Kind.EXAMPLE, Kind.EXAMPLE.idOf(file).orElse(file))
                .filter(unused -> !Files.exists(Path.of(file)))
                .map(entry -> entry.bytes())
                .orElseGet(() -> read(Path.of(file)));
    }
}
