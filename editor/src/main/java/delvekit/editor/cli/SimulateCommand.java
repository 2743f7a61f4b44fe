package delvekit.editor.cli;

import com.google.gson.JsonObject;
import delvekit.model.check.Checker;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.LabParty;
import delvekit.model.playtest.LabReport;
import delvekit.model.playtest.SimulatedFight;
import delvekit.model.schema.Json;
import delvekit.model.state.GameState;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

    @Mixin
    LabOptions options = new LabOptions();

    @Option(names = "--difficulty", paramLabel = "ID", description = "By default, the one that a new game begins in.")
    String difficulty = "";

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() {
        if (runs < 1 || runs > CombatLab.MOST_RUNS) {
            throw new WrongCall("--runs must be from 1 to " + CombatLab.MOST_RUNS + ".");
        }
        CombatLab lab = options.lab();
        GameModule whole = open(module);
        GameModule opened = difficulty.isEmpty()
                ? whole
                : CombatLab.atDifficulty(
                        whole, Ref.to(entry(whole, Kind.DIFFICULTY, difficulty).id()));
        Entry<Encounter> found = entry(opened, Kind.ENCOUNTER, encounter);
        Ref<Encounter> ref = Ref.to(found.id());
        List<Problem> problems = Checker.check(opened, found);
        problems.forEach(err()::println);
        if (problems.stream().anyMatch(Problem::isError)) {
            return Main.FAILED;
        }
        GameState set = options.party(opened).stage(opened, ref);
        String party = LabParty.describe(opened, set);

        long start = System.nanoTime();
        LabReport report =
                showing(() -> lab.finished() + " of " + runs, () -> lab.run(opened, set, runs, options.seed));
        double seconds = (System.nanoTime() - start) / 1e9;

        if (json) {
            print(Json.object(
                    "runs",
                    report.runs(),
                    "partyWins",
                    report.count(SimulatedFight.Verdict.WON),
                    "draws",
                    report.count(SimulatedFight.Verdict.DRAWN),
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
                    report.turns(),
                    "party",
                    party));
        } else {
            out().println(report.headline() + "\nThe party is " + party + "."
                    + "\nThis measures the computer's play. A person will usually do better.");
            report.turns().forEach(turn -> out().println("  " + turn));
            table("Fallen at the end", report.fallen());
            table("Damage dealt", report.damage());
            table("Spells, items and daily powers used", report.spent());
        }
        return reportFaults(opened.own().all());
    }

    private static List<JsonObject> rows(Map<SimulatedFight.Use, Double> means) {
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

    private void table(String title, Map<SimulatedFight.Use, Double> means) {
        out().println("\n" + title + ", in a mean fight");
        means.entrySet().stream()
                .sorted(Map.Entry.<SimulatedFight.Use, Double>comparingByValue().reversed())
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
