package delvekit.editor.cli;

import delvekit.model.balance.Balancer;
import delvekit.model.check.Checker;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.core.Lists;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.CombatLab;
import delvekit.model.playtest.LabParty;
import delvekit.model.schema.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "balance",
        description = "Propose small changes that bring an encounter to a win rate, each with its measured rate.")
final class BalanceCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Parameters(index = "1", paramLabel = "ENCOUNTER", description = "Its id.")
    String encounter = "";

    @Option(
            names = "--wins",
            required = true,
            paramLabel = "PERCENT",
            description = "How many of the fights the party should win.")
    String wins = "";

    @Mixin
    LabOptions options = new LabOptions();

    @Option(names = "--apply", description = "Save the first proposal in the module.")
    boolean apply;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    private double target() {
        double percent = wins.matches("[0-9]{1,3}([.,][0-9]+)?%?")
                ? Double.parseDouble(wins.replace("%", "").replace(',', '.'))
                : -1;
        if (percent < 1 || percent > 100) {
            throw new WrongCall("--wins must be a percentage from 1 to 100, such as 85.");
        }
        return percent / 100;
    }

    @Override
    public Integer call() throws IOException {
        double target = target();
        CombatLab lab = options.lab();
        GameModule opened = open(module);
        Entry<Encounter> found = entry(opened, Kind.ENCOUNTER, encounter);
        LabParty party = options.party(opened);
        Optional<Path> folder = apply ? Optional.of(writable(module, opened)) : Optional.empty();
        List<Problem> errors = Lists.without(Checker.check(opened, found), problem -> !problem.isError());
        errors.forEach(err()::println);
        if (!errors.isEmpty()) {
            return Main.FAILED;
        }
        Balancer.Result result = showing(
                () -> Words.count(lab.finished(), "fight"),
                () -> new Balancer(lab, opened, Ref.to(found.id()), party, target, options.seed).run(soFar -> {}));
        Optional<Balancer.Proposal> first = result.proposals().stream().findFirst();
        if (folder.isPresent() && first.isPresent()) {
            save(folder.get(), opened, first.get().adjustment().module());
        }
        String heroes = LabParty.describe(opened, party.stage(opened, Ref.to(found.id())));
        if (json) {
            print(Json.object(
                    "before",
                    percent(result.before()),
                    "proposals",
                    result.proposals().stream()
                            .map(each ->
                                    Json.object("changes", each.adjustment().changes(), "wins", percent(each.wins())))
                            .toList(),
                    "party",
                    heroes));
        } else {
            out().println("The party is " + heroes + ". As the fight is, it wins "
                    + Math.round(percent(result.before())) + "% of " + Balancer.MEASURING_RUNS + ".");
            result.proposals()
                    .forEach(each -> out().printf(
                                    Locale.ROOT,
                                    "%4.0f%%  %s%n",
                                    percent(each.wins()),
                                    each.adjustment().describe()));
            out().println(
                            first.isEmpty()
                                    ? "No small change brings it nearer."
                                    : apply ? "The first has been saved." : "--apply saves the first.");
        }
        return first.isEmpty() ? Main.FAILED : reportFaults(opened.own().all());
    }

    private static double percent(double share) {
        return Math.round(1000 * share) / 10.0;
    }
}
