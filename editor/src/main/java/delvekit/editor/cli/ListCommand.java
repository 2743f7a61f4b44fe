package delvekit.editor.cli;

import com.google.gson.JsonObject;
import delvekit.model.content.creature.Creature;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Json;
import delvekit.model.sheet.CreatureFacts;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
        GameModule opened = open(module);
        List<? extends Entry<?>> entries = opened.entries(kind(kind));
        if (json) {
            print(entries.stream().map(entry -> described(opened, entry)).toList());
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

    private static JsonObject described(GameModule opened, Entry<?> entry) {
        Object value = entry.value().orElse(null);
        Optional<CreatureFacts> facts = value instanceof Creature creature
                ? Optional.of(CreatureFacts.of(opened, entry.id(), creature))
                : Optional.empty();
        Collection<?> keywords = facts.<Collection<?>>map(CreatureFacts::keywords)
                .orElseGet(() -> EntrySummary.fields(value == null ? "" : value).stream()
                        .filter(field -> field.name().equals("keywords"))
                        .flatMap(field -> ((List<?>) field.of(Objects.requireNonNull(value))).stream())
                        .toList());
        JsonObject json = Json.object(
                "id",
                entry.id(),
                "name",
                entry.name(),
                "keywords",
                keywords.stream().map(Object::toString).sorted().toList(),
                "own",
                opened.owns(entry));
        facts.ifPresent(found -> json.addProperty("challenge", found.challenge()));
        return json;
    }
}
