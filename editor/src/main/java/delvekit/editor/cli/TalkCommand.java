package delvekit.editor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import delvekit.model.content.scripting.ScriptNode;
import delvekit.model.core.BadInput;
import delvekit.model.core.Disk;
import delvekit.model.core.Words;
import delvekit.model.module.Entry;
import delvekit.model.module.Kind;
import delvekit.model.schema.Fault;
import delvekit.model.script.Builtin;
import delvekit.model.script.Compiler;
import delvekit.model.script.Expression;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.script.Value;
import delvekit.model.script.YarnFunction;
import delvekit.model.script.runner.TestPlan;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "talk",
        description = "Play Yarn scripts in the terminal, hold them to a test plan, or only compile them.")
final class TalkCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE.yarn", description = "Scripts, compiled together.")
    List<Path> files = new ArrayList<>();

    @Option(
            names = "--node",
            paramLabel = "NAME",
            description = "Where to begin: by default Start, or else the first node.")
    @Nullable
    String node;

    @Option(names = "--plan", paramLabel = "FILE.testplan", description = "The transcript that they must give.")
    @Nullable
    Path plan;

    @Option(names = "--check", description = "Only compile.")
    boolean check;

    @Override
    public Integer call() {
        Map<String, Script> scripts = new LinkedHashMap<>();
        files.forEach(file -> scripts.put(file.toString(), new Script(text(file))));
        // Another game's script may have functions of its own with the names of ours.
        Program program = Stream.of(new Program(scripts), new Program(scripts, name -> Optional.empty()))
                .min(Comparator.comparingInt(each -> errors(each).size()))
                .orElseThrow();
        List<String> errors = errors(program);
        errors.forEach(err()::println);
        scripts.forEach((file, script) -> missingNodes(program, script)
                .forEach(fault -> err().println(place(file, script, fault) + "warning: " + fault.message())));
        if (!errors.isEmpty()) {
            return Main.FAILED;
        }
        if (plan != null) {
            return hold(program, plan);
        }
        if (check) {
            out().println("No errors in " + Words.count(program.titles().size(), "node") + ".");
            return 0;
        }
        return new TextConversation(program, new BufferedReader(new InputStreamReader(System.in, UTF_8)), out(), err())
                        .play(start(program))
                ? 0
                : Main.FAILED;
    }

    private static String text(Path file) {
        try {
            return Disk.text(read(file));
        } catch (BadInput bad) {
            throw new BadInput(file + ":" + bad.line() + ": " + bad.getMessage());
        }
    }

    private static String place(String file, Script script, Fault fault) {
        return file + ":" + fault.line() + ":" + script.column(fault) + ": ";
    }

    private List<String> errors(Program program) {
        List<String> errors = new ArrayList<>();
        program.scripts()
                .forEach((file, script) -> Stream.concat(
                                Compiler.errors(program, file).stream(),
                                check || plan != null ? Stream.empty() : unknownFunctions(script))
                        .forEach(fault -> errors.add(place(file, script, fault) + "error: " + fault.message())));
        return errors;
    }

    private static Stream<Fault> unknownFunctions(Script script) {
        List<Fault> faults = new ArrayList<>();
        script.everything()
                .forEach(step -> step.expressions().stream()
                        .flatMap(Expression::flatten)
                        .forEach(part -> {
                            if (part instanceof Expression.Call call
                                    && YarnFunction.named(call.function()).isEmpty()
                                    && Builtin.function(call.function()).isEmpty()) {
                                try {
                                    Builtin.Use.of(false, call.function(), List.of());
                                } catch (BadInput unknown) {
                                    faults.add(new Fault("", step.number(), unknown.getMessage()));
                                }
                            }
                        }));
        return faults.stream();
    }

    private static Stream<Fault> missingNodes(Program program, Script script) {
        return Entry.of(Kind.SCRIPT, "", "", script).references().stream()
                .filter(use -> use.target() == ScriptNode.class
                        && program.start(use.id()).isEmpty())
                .map(use -> new Fault(
                        "",
                        Integer.parseInt(use.from().field()),
                        "There is no node \"" + use.id() + "\"." + Words.suggestion(use.id(), program.titles())));
    }

    private String start(Program program) {
        String title = node != null
                ? node
                : program.start("Start").isPresent()
                        ? "Start"
                        : program.scripts().values().stream()
                                .flatMap(script -> script.nodes().stream())
                                .findFirst()
                                .orElseThrow(
                                        () -> new BadInput(
                                                "There is no node to play. A node is \"title: Start\", then ---, its lines, and ===."))
                                .title();
        if (program.start(title).isEmpty()) {
            throw new WrongCall("There is no node \"" + title + "\"." + Words.suggestion(title, program.titles()));
        }
        return title;
    }

    private int hold(Program program, Path file) {
        String steps = text(file);
        Set<String> told = new HashSet<>();
        try {
            int count = TestPlan.hold(
                    program, program.titles().isEmpty() ? "Start" : start(program), steps, (function, arguments) -> {
                        Value value = Value.zeroOf(program.typeInference().resultOf(function));
                        if (told.add(function)) {
                            err().println("The host's " + function + "() is taken to give \"" + value + "\".");
                        }
                        return value;
                    });
            if (count == 0) {
                err().println(file + ": The plan has no steps, so only the compiling was checked.");
            }
            out().println("The plan holds: " + Words.count(count, "step") + ".");
            return 0;
        } catch (BadInput departure) {
            err().println(file + ":" + departure.line() + ": " + departure.getMessage());
            return Main.FAILED;
        }
    }
}
