package delvekit.model.script.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import delvekit.model.core.Disk;
import delvekit.model.schema.Fault;
import delvekit.model.script.Compiler;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.script.Signature;
import delvekit.model.script.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Yarn Spinner's own suite. */
class ConformanceTest {
    private static final Path FOLDER = Path.of("../../shared/data/yarn");
    private static final Map<String, Signature> HOST = Map.of(
            "assert",
            signature(Value.BOOL, ""),
            "add_three_operands",
            signature(Value.NUMBER, Value.NUMBER, Value.NUMBER, Value.NUMBER),
            "dummy_bool",
            signature(Value.BOOL),
            "dummy_number",
            signature(Value.NUMBER),
            "dummy_string",
            signature(Value.STRING),
            "set_objective_complete",
            signature(Value.BOOL, Value.STRING),
            "is_objective_active",
            signature(Value.BOOL, Value.STRING),
            "get_quest_status",
            signature(Value.STRING, Value.STRING));

    @BeforeAll
    static void needsTheData() {
        assumeTrue(Files.isDirectory(FOLDER), "The shared data folder is absent");
    }

    private static String text(Path file) throws IOException {
        return Disk.text(Disk.read(FOLDER.resolve(file)));
    }

    private static Program program(String... files) throws IOException {
        Map<String, Script> scripts = new LinkedHashMap<>();
        for (String file : files) {
            scripts.put(file, new Script(text(Path.of(file + ".yarn"))));
        }
        return new Program(scripts, name -> Optional.ofNullable(HOST.get(name)));
    }

    private static List<Fault> errors(Program program) {
        return program.scripts().keySet().stream()
                .flatMap(id -> Compiler.errors(program, id).stream())
                .toList();
    }

    private static Value call(String function, List<Value> arguments) {
        assertThat(function.equals("assert") && arguments.get(0).toString().matches("False|0"))
                .as("A script's assertion fails")
                .isFalse();
        return switch (function) {
            case "add_three_operands" ->
                new Value.Amount(arguments.stream().mapToDouble(Value::asNumber).sum());
            case "dummy_number" -> new Value.Amount(1);
            case "dummy_string" -> new Value.Text("string");
            case "get_quest_status" -> new Value.Text("InProgress");
            default -> new Value.Flag(true);
        };
    }

    static List<String> plans() throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            return files.map(file -> FOLDER.relativize(file).toString())
                    .filter(name -> name.endsWith(".testplan"))
                    .map(name -> name.replace(".testplan", ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("plans")
    void aPlanHolds(String name) throws IOException {
        Program program = program(name);
        String plan = text(Path.of(name + ".testplan"));
        assertThat(errors(program)).isEmpty();
        assertThatCode(() -> TestPlan.hold(program, "Start", plan, ConformanceTest::call))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Projects/Space/Sally Projects/Space/Ship", "samples/Intro", "samples/Tour"})
    void aSampleCompiles(String names) throws IOException {
        Program program = program(names.split(" "));
        assertThat(program.titles()).isNotEmpty();
        assertThat(errors(program)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
  ../DuplicateLineTags|already has the tag
  Commands-NewlinesNotPermittedInCommands|no closing >>
  Declarations-MustHaveValues|needs a value
  Enums-CannotBeComparedAcrossTypes|must be a case of
  Enums-FunctionsAcceptingStringCannotAcceptNumberEnums|must be a string, but this is a number
  Enums-MemberReferenceWithoutTypesMustBeResolvable|No enum here has the case
  Enums-MustHaveConstantRawValues|must be a constant
  Enums-MustHaveUniqueCases|already has a case "
  Enums-MustHaveUniqueRawValues|with the raw value
  Enums-MustNotBeEmpty|must not be empty
  Enums-RawValuesCannotBeEnums|not another enum's case
  Enums-RawValuesMustAllBeOfSameType|all numbers or all strings
  Enums-StringRawValuesMustAllBeDefined|all must
  IncorrectIndentation-IndentedLinesFollowingOptionsMustHaveContent|must have something in it
  Inference-FunctionsAndVarsCannotBeSolelyImplicit|Nothing tells what type
  Inference-FunctionsCannotChangeType|, but this is
  Inference-FunctionsMustHaveSameNumberOfParams|where it is first used
  Inference-MemberReferencesMustBeUnambiguous|is ambiguous
  Jumps-ExpressionsMustBeStrings|The name of a node must be a string
  Nodes-MustHaveNodeBody|has no body
  Nodes-MustHaveUniqueNameAcrossNodesAndGroups|is already used
  Nodes-MustHaveUniqueNames|is already used
  Nodes-MustHaveUniqueSubtitles|has the subtitle
  Nodes-NodeGroupsMustAllHaveWhenClauses|a when: header
  Notes-WhenHeadersMustHaveExpressions|has no expression
  Operators-AdditionsRequireNumbersOrStrings|adds numbers or joins strings
  OptionConditions-MustHaveExpressions|An expression is missing
  SetStatements-MustHaveValues|An expression is missing
  ShadowLines-MustBeIdenticalToSourceLines|the same text as its source
  ShadowLines-MustHaveValidSourceLine|for this to shadow
  ShadowLines-MustNotHaveExpressions|must not have expressions
  SmartVariables-MustNotContainLoops|in a loop
  Variables-CannotBeAssignedConflictingTypes|, but this is
  Variables-MustBeAbleToInferDefinition|Nothing tells what type
  """)
    void aFaultyScriptFailsForItsOwnReason(String name, String reason) throws IOException {
        assertThat(errors(program("TestCases/ParseFailures/" + name)))
                .anyMatch(fault -> fault.message().contains(reason) && fault.line() > 0);
    }

    private static Signature signature(String result, String... parameters) {
        return new Signature(List.of(parameters), parameters.length, result);
    }
}
