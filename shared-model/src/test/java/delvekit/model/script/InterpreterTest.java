package delvekit.model.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import delvekit.model.core.BadInput;
import java.util.List;
import java.util.Map;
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
        assertThatThrownBy(() -> Plan.hold(program, "Start", "line: `One.`\nline: `Three.`", (name, arguments) -> null))
                .isInstanceOfSatisfying(
                        BadInput.class, bad -> assertThat(bad.line()).isEqualTo(2))
                .hasMessageContaining("Two.");
    }
}
