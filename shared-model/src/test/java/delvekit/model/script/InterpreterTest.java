package delvekit.model.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import delvekit.model.core.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InterpreterTest {
    private static String node(String body) {
        return "title: Start\n---\n" + body + "\n===\n";
    }

    @Test
    void linesOptionsConditionsJumpsAndCommandsRunInOrder() {
        String script = node("""
                <<declare $coins = 3>>
                Guard: You have {$coins} coins.
                -> Pay five <<if $coins >= 5>>
                -> Pay two
                    <<set $coins -= 2>>
                    <<open_gate {$coins}>>
                    <<jump After>>""") + """
                title: After
                ---
                <<if $coins == 0>>
                    Broke.
                <<elseif visited("Start")>>
                    Through.
                <<else>>
                    Lost.
                <<endif>>
                ===""";
        assertThat(Transcript.of(script, List.of(2)))
                .containsExactly(
                        "line: Guard: You have 3 coins.",
                        "option: Pay five [disabled]",
                        "option: Pay two",
                        "command: open_gate 1",
                        "line: Through.");
    }

    @Test
    void aValueThatIsFilledInStaysText() {
        assertThat(Transcript.of(node("<<set $name = \"{1 + 1} #x\">>\nHello {$name}"), List.of()))
                .containsExactly("line: Hello {1 + 1} #x");
    }

    @Test
    void anEndlessLoopIsStopped() {
        assertThat(Transcript.of(node("<<jump Start>>"), List.of()))
                .singleElement()
                .asString()
                .contains("100000 steps");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<<if true>>|no <<endif>>",
                "<<set coins = 1>>|Write it like",
                "Hello {$name|no closing }",
                "<<else>>|no <<if>>",
                "<<jump Start|no closing >>"
            })
    void anErrorNamesItsLineAndCause(String line, String cause) {
        assertThat(new Script(node("Fine.\n" + line)).faults()).singleElement().satisfies(fault -> {
            assertThat(fault.line()).isEqualTo(4);
            assertThat(fault.message()).contains(cause);
        });
    }

    /** The plans of Yarn Spinner's own suite that keep to the part of the language that is supported. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Example",
                "TestCases/Commands",
                "TestCases/DecimalNumbers",
                "TestCases/IfStatements",
                "TestCases/Indentation",
                "TestCases/Lines",
                "TestCases/VariableStorage",
                "TestCases/Types"
            })
    void followsAPublishedPlan(String name) throws IOException {
        Path folder = Path.of("../../shared/data/yarn");
        assumeTrue(Files.isDirectory(folder), "The shared data folder is absent");
        List<String> plan = Disk.text(Disk.read(folder.resolve(name + ".testplan")))
                .lines()
                .map(line ->
                        line.replaceFirst("\\s*#[^`]*$", "").replace("`", "").strip())
                .toList();
        List<Integer> choices = plan.stream()
                .filter(step -> step.startsWith("select:"))
                .map(step -> Integer.parseInt(step.substring(7).strip()))
                .toList();
        assertThat(Transcript.of(Disk.text(Disk.read(folder.resolve(name + ".yarn"))), choices))
                .containsExactlyElementsOf(plan.stream()
                        .filter(step -> step.matches("(line|option|command):.*"))
                        .toList());
    }
}
