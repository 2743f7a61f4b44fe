package delvekit.model.script.runner;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.core.BadInput;
import delvekit.model.script.Program;
import delvekit.model.script.Script;
import delvekit.model.script.YarnOneLinks;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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

    @Test
    void aNameWithBracketsIsNotMarkup() {
        assertThat(Transcript.of(node("<<set $name = \"[b]Al[/b] {x}\">>\n[i]Hello[/i] {$name}"), List.of()))
                .containsExactly("line: Hello [b]Al[/b] {x}");
    }

    @ParameterizedTest
    @CsvSource({"1,1 coin", "2,2 coins"})
    void aPluralFollowsItsNumber(int count, String said) {
        assertThat(Transcript.of(node("[plural value={" + count + "} one=\"% coin\" other=\"% coins\"/]"), List.of()))
                .containsExactly("line: " + said);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a {b} #c", "[x] <<y>> // z", "back\\slash"})
    void escapedTextIsSaidAsItWas(String text) {
        assertThat(Transcript.of(node(Script.escaped(text)), List.of())).containsExactly("line: " + text);
    }

    @Test
    void aPlanThatIsDepartedFromNamesItsLine() {
        Program program = new Program(Map.of("test", new Script(node("One.\nTwo."))));
        assertThatThrownBy(() ->
                        TestPlan.hold(program, "Start", "line: `One.`\nline: `Three.`", (name, arguments) -> null))
                .isInstanceOfSatisfying(
                        BadInput.class, bad -> assertThat(bad.line()).isEqualTo(2))
                .hasMessageContaining("Two.");
    }

    /** The expected texts are those that .NET documents for these forms. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            ignoreLeadingAndTrailingWhitespace = false,
            value = {
                "0.1 + 0.2 == 0.3|True",
                "1 / 3|0.33333334",
                "1.1 * 3|3.3000002",
                "123456789 + 1|123456790",
                "format(\"{0:D3}\", 7)|007",
                "format(\"{0:D3}\", -7)|-007",
                "format(\"{0:0.00}\", 2.5)|2.50",
                "format(\"{0:P0}\", 0.25)|25%",
                "format(\"{0:N0}\", 1234567)|1,234,567",
                "format(\"{0:F1}\", 0.25)|0.3",
                "format(\"{0:#,##0.#} gp\", 1500)|1,500 gp",
                "format(\"{0:X2}\", 10)|0A",
                "format(\"{0:E2}\", 1234)|1.23E+003",
                "format(\"{0:0%}\", 0.5)|50%",
                "format(\"<{0,4}>\", 12)|<  12>",
                "format(\"{0:+0;-0;none}\", 0)|none",
                "format(\"{0:+0;-0}\", 3)|+3",
                "format(\"{0:0 'of 10'}\", 3)|3 of 10"
            })
    void numbersAreWorkedOutAndWrittenAsYarnDoes(String expression, String said) {
        assertThat(Transcript.of(node("<<set $it = " + expression + ">>\nIs {$it}."), List.of()))
                .containsExactly("line: Is " + said + ".");
    }

    @ParameterizedTest
    @CsvSource({"1, line: 1099511627776", "dice(6), 100,000 steps"})
    void smartVariablesThatEachUseTheLastTwiceEndAtOnce(String first, String told) {
        String chain = IntStream.rangeClosed(1, 40)
                .mapToObj(i -> "<<declare $a%d = $a%d + $a%d>>\n".formatted(i, i - 1, i - 1))
                .collect(joining());

        assertThat(Transcript.of(node("<<declare $a0 = " + first + " + 0>>\n" + chain + "{$a40}"), List.of())
                        .get(0))
                .contains(told);
    }

    @Test
    void theLinksOfYarnOneAreOfferedAtTheNodesEnd() {
        String script = node("<<if 1 > 2>>\n[[A|End]]\n<<else>>\n[[B|End]]\n<<endif>>\nWell?\n[[C|End]]")
                + "title: End\n---\nOver.\n===\n";

        for (String text :
                List.of(script, YarnOneLinks.converted(new Script(script)).text())) {
            assertThat(Transcript.of(text, List.of(2)))
                    .containsSubsequence("line: Well?", "option: B", "option: C", "line: Over.")
                    .doesNotContain("option: A");
        }
        assertThat(new Script(node("<<if $a>>\n[[Ask.|Next]]\n<<set $a = false>>\n<<endif>>")).faults())
                .singleElement()
                .satisfies(fault -> {
                    assertThat(fault.line()).isEqualTo(4);
                    assertThat(fault.message()).contains("Yarn 1", "-> Ask.", "<<jump Next>>");
                });
    }
}
