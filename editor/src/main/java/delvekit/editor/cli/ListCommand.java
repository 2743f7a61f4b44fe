package delvekit.editor.cli;

import delvekit.model.module.Entry;
import delvekit.model.schema.Json;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "list", description = "List the entries of one kind, inherited ones too.")
final class ListCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Parameters(index = "1", paramLabel = "KIND", description = "Singular: creature, spell, map, ...")
    String kind = "";

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() {
        List<? extends Entry<?>> entries = open(module).entries(kind(kind));
        if (json) {
            print(entries.stream()
                    .map(entry -> Json.object("id", entry.id(), "name", entry.name()))
                    .toList());
        } else {
            int width = entries.stream()
                            .mapToInt(entry -> entry.id().length())
                            .max()
                            .orElse(0)
                    + 2;
            entries.forEach(entry ->
                    out().println(entry.id() + " ".repeat(width - entry.id().length()) + entry.name()));
        }
        return reportFaults(entries);
    }
}
