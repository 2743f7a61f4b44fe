package delvekit.editor.cli;

import delvekit.model.core.Problem;
import delvekit.model.core.Words;
import delvekit.model.schema.Json;
import delvekit.runtime.check.MediaCheck;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "List every problem, with its file and line.")
final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "MODULE", description = MODULE_HELP)
    Path module = Path.of("");

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    public Integer call() {
        List<Problem> problems = MediaCheck.incrementalCheck().of(open(module));
        long errors = problems.stream().filter(Problem::isError).count();
        if (json) {
            print(Json.object(
                    "problems",
                    problems.stream()
                            .map(problem -> described(problem, "column", Math.max(1, problem.column())))
                            .toList()));
        } else {
            problems.forEach(out()::println);
            out().println(
                            problems.isEmpty()
                                    ? "No problems."
                                    : Words.count(errors, "error") + ", "
                                            + Words.count(problems.size() - errors, "warning") + ".");
        }
        return errors > 0 ? Main.FAILED : 0;
    }
}
