package delvekit.editor.cli;

import com.google.gson.JsonObject;
import delvekit.model.check.Checker;
import delvekit.model.core.Problem;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Json;
import delvekit.model.script.Script;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "show", description = "Show one entry, with what the rules make of it.")
final class ShowCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Parameters(index = "1", paramLabel = "KIND", description = "Singular: creature, spell, map, ...")
    String kind = "";

    @Parameters(index = "2", paramLabel = "ID", description = "As \"list\" prints it.")
    String id = "";

    @Option(names = "--json", description = "Print JSON: the entry, plus its summary.")
    boolean json;

    @Override
    public Integer call() {
        GameModule opened = open(module);
        Entry<?> entry = entry(opened, kind(kind), id);
        entry.value().ifPresent(value -> {
            if (json) {
                JsonObject whole = Json.object("id", id, "name", entry.name());
                if (value instanceof Script script) {
                    whole.addProperty("text", script.text());
                }
                EntrySummary.fields(value)
                        .forEach(field -> whole.add(field.name(), field.form().write(field.of(value))));
                whole.add("summary", EntrySummary.json(opened, id, value));
                print(whole);
            } else {
                out().println(entry.name() + " (" + kind + " " + id + (opened.owns(entry) ? ")" : ", inherited)"));
                EntrySummary.lines(opened, id, value).forEach(out()::println);
            }
        });
        List<Problem> problems = Checker.check(opened, entry);
        problems.forEach(err()::println);
        return problems.stream().anyMatch(Problem::isError) ? Main.FAILED : 0;
    }
}
