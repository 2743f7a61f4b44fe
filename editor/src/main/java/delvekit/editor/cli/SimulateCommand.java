package delvekit.editor.cli;

import com.google.gson.JsonObject;
import delvekit.model.check.Checker;
import delvekit.model.content.Encounter;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Bout;
import delvekit.model.playtest.Lab;
import delvekit.model.playtest.Report;
import delvekit.model.schema.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "simulate",
        description = "Fight an encounter many times on its map, with the computer playing both sides.")
final class SimulateCommand extends Subcommand {
    private static final int ROWS = 12;

    @Parameters(index = "0", paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Parameters(index = "1", paramLabel = "ENCOUNTER", description = "Its id.")
    String encounter = "";

    @Option(names = "--runs", paramLabel = "N", description = "How many fights; 200 by default.")
    int runs = 200;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same results.")
    long seed;

    @Option(names = "--threads", paramLabel = "N", description = "By default, one for each core.")
    int threads = Lab.cores();

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() {
        if (runs < 1 || runs > Lab.MOST_RUNS) {
            throw new WrongCall("--runs must be from 1 to " + Lab.MOST_RUNS + ".");
        }
        if (threads < 1 || threads > Lab.MOST_THREADS) {
            throw new WrongCall("--threads must be from 1 to " + Lab.MOST_THREADS + ".");
        }
        GameModule opened = open(module);
        Entry<Encounter> found = entry(opened, Kind.ENCOUNTER, encounter);
        Ref<Encounter> ref = Ref.to(found.id());
        List<Problem> problems = Checker.check(opened, found);
        problems.forEach(err()::println);
        if (problems.stream().anyMatch(Problem::isError)) {
            return Main.FAILED;
        }
        Lab lab = new Lab(threads);

        long start = System.nanoTime();
        Report report = showing(() -> lab.finished() + " of " + runs, () -> lab.run(opened, ref, runs, seed));
        double seconds = (System.nanoTime() - start) / 1e9;

        if (json) {
            print(Json.object(
                    "runs",
                    report.runs(),
                    "partyWins",
                    report.count(Bout.Verdict.WON),
                    "draws",
                    report.count(Bout.Verdict.DRAWN),
                    "meanRounds",
                    report.meanRounds(),
                    "seconds",
                    seconds,
                    "interval",
                    List.of(report.bound(-1), report.bound(1)),
                    "fallen",
                    rows(report.fallen()),
                    "damage",
                    rows(report.damage()),
                    "spent",
                    rows(report.spent()),
                    "turns",
                    report.turns()));
        } else {
            out().println(report.headline() + "\nThis measures the computer's play. A person will usually do better.");
            report.turns().forEach(turn -> out().println("  " + turn));
            table("Fallen at the end", report.fallen());
            table("Damage dealt", report.damage());
            table("Spells, items and daily powers used", report.spent());
        }
        return reportFaults(opened.own().all());
    }

    private static List<JsonObject> rows(Map<Bout.Use, Double> means) {
        return means.entrySet().stream()
                .map(each -> Json.object(
                        "who",
                        each.getKey().who(),
                        "party",
                        each.getKey().party(),
                        "what",
                        each.getKey().what(),
                        "mean",
                        each.getValue()))
                .toList();
    }

    private void table(String title, Map<Bout.Use, Double> means) {
        out().println("\n" + title + ", in a mean fight");
        means.entrySet().stream()
                .sorted(Map.Entry.<Bout.Use, Double>comparingByValue().reversed())
                .limit(ROWS)
                .forEach(each -> out().printf(
                                Locale.ROOT,
                                "%8.2f  %-5s  %s: %s%n",
                                each.getValue(),
                                each.getKey().party() ? "party" : "",
                                each.getKey().who(),
                                each.getKey().what()));
    }
}
