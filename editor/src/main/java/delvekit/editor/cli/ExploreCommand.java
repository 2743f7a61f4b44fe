package delvekit.editor.cli;

import com.google.gson.JsonObject;
import delvekit.editor.document.OutputFile;
import delvekit.editor.packaging.Packer;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Disk;
import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.explore.ExplorationResult;
import delvekit.model.explore.ExplorerFinding;
import delvekit.model.explore.Itinerary;
import delvekit.model.explore.StoryExplorer;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Fault;
import delvekit.model.schema.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explore",
        description = "Look for a way to the ending, and for dead ends, taking fights as won and checks both ways.")
final class ExploreCommand extends Subcommand {
    private static final int STEPS_SHOWN = 8;

    @Parameters(paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Write the way to the ending as a replay.")
    @Nullable
    Path output;

    @Option(
            names = "--findings",
            paramLabel = "FOLDER",
            description = "Write the steps of each finding there, as a replay.")
    @Nullable
    Path folder;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "The most states in one search; " + StoryExplorer.USUAL_LIMIT + " by default.")
    int limit = StoryExplorer.USUAL_LIMIT;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin
    Overwriting overwriting = new Overwriting();

    @Override
    public Integer call() throws IOException {
        if (limit < 1 || limit > StoryExplorer.HIGHEST_LIMIT) {
            throw new WrongCall("--limit must be from 1 to " + StoryExplorer.HIGHEST_LIMIT + ".");
        }
        GameModule opened = open(module);
        if (output != null) {
            overwriting.require(output, module, OutputFile.REPLAY);
        }
        for (Path earlier : folder != null && Files.isDirectory(folder) ? Disk.children(folder) : List.<Path>of()) {
            if (String.valueOf(earlier.getFileName()).matches("finding-[0-9]+\\.json")) {
                overwriting.require(earlier, module, OutputFile.REPLAY);
            }
        }
        List<Problem> errors = Packer.errors(opened);
        errors.forEach(err()::println);
        StoryExplorer explorer = new StoryExplorer(opened, limit);
        ExplorationResult found = showing(explorer::progress, explorer::run);
        if (output != null && found.way().isPresent()) {
            found.way().get().write(output);
        } else if (output != null) {
            err().println("No way was found, so " + output + " was not written.");
        }
        for (int i = 0; folder != null && i < found.findings().size(); i++) {
            found.findings().get(i).steps().write(folder.resolve("finding-" + (i + 1) + ".json"));
        }
        Optional<Itinerary> itinerary =
                found.way().map(way -> Itinerary.of(opened, way.run(opened).timeline()));
        if (json) {
            print(Json.object(
                    "verdict",
                    Words.id(found.verdict()),
                    "complete",
                    found.complete(),
                    "findings",
                    found.findings().stream()
                            .map(finding -> finding(opened, finding))
                            .toList(),
                    "unknowns",
                    found.unknowns(),
                    "states",
                    found.states(),
                    "way",
                    itinerary.stream()
                            .flatMap(way -> way.stays().stream())
                            .map(stay -> Json.object(
                                    "map",
                                    stay.map().id(),
                                    "experience",
                                    stay.experience(),
                                    "gold",
                                    stay.gold(),
                                    "fights",
                                    stay.fights().stream()
                                            .map(fight -> Json.object(
                                                    "encounter",
                                                    fight.encounter().id(),
                                                    "level",
                                                    fight.level()))
                                            .toList()))
                            .toList()));
        } else {
            describe(opened, found, itinerary);
        }
        return errors.isEmpty()
                        && found.verdict() == ExplorationResult.Verdict.FINISHABLE
                        && found.findings().stream().noneMatch(ExplorerFinding::isError)
                ? 0
                : Main.FAILED;
    }

    private static Problem problem(GameModule opened, ExplorerFinding finding) {
        Entry<?> entry = opened.entry(finding.address()).orElseThrow();
        String field = finding.address().field();
        return entry.problem(
                finding.isError() ? Problem.Severity.ERROR : Problem.Severity.WARNING,
                entry.kind().hasForm()
                        ? new Fault(field, 0, finding.message())
                        : new Fault("", Integer.parseInt(field), finding.message()));
    }

    private static JsonObject finding(GameModule opened, ExplorerFinding finding) {
        Problem problem = problem(opened, finding);
        return described(
                problem, "kind", Words.id(finding.sort()), "steps", finding.told(opened), "cause", finding.cause());
    }

    private void describe(GameModule opened, ExplorationResult found, Optional<Itinerary> itinerary) {
        out().println(found.headline());
        found.unknowns().forEach(unknown -> out().println("Unknown: " + unknown));
        for (Map.Entry<ExplorerFinding, List<ExplorerFinding>> group :
                found.byCause().entrySet()) {
            ExplorerFinding finding = group.getKey();
            List<String> steps = finding.told(opened);
            out().println("\n" + problem(opened, finding));
            if (steps.size() > STEPS_SHOWN) {
                out().println("    (" + Words.count(steps.size() - STEPS_SHOWN, "earlier step")
                        + "; --findings writes them all)");
            }
            steps.stream().skip(Math.max(0, steps.size() - STEPS_SHOWN)).forEach(step -> out().println("    " + step));
            if (!group.getValue().isEmpty()) {
                out().println("  Because of that:");
            }
            group.getValue().forEach(result -> out().println("  " + problem(opened, result)));
        }
        itinerary.ifPresent(way -> {
            out().println("\nThe way, with " + way.experience() + " experience for each hero and " + way.gold()
                    + " gold in all:");
            way.stays()
                    .forEach(stay -> out().printf(
                                    Locale.ROOT,
                                    "  %-28s %6d xp %6d gp  %s%n",
                                    opened.of(GameMap.class, stay.map()),
                                    stay.experience(),
                                    stay.gold(),
                                    stay.fights().stream()
                                            .map(fight -> fight.describe(opened))
                                            .collect(Collectors.joining(", "))));
        });
    }
}
