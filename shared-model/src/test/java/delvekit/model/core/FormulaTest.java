package delvekit.model.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 + 3 * 4|14",
                "min(casterLevel, 10)d6|35",
                "2D6+1|8",
                "d4 * 2|5",
                "-7 / 2|-4",
                "25 + casterLevel / 2 * 5|55",
                "1d8 – 1|3",
                "2 × DEX|24",
                "5 / 0|0"
            })
    void averages(String text, int expected) {
        Formula formula = Formula.parse(text);
        assertThat(formula.fault()).isEmpty();
        assertThat(formula.average(name -> 12)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1d|at the end",
                "casterLvel|Did you mean \"casterLevel\"?",
                "1001d6|at most 1000 dice",
                "(1|Expected \")\"",
                "1 2|nothing more"
            })
    void faultsNameTheirCause(String text, String cause) {
        assertThat(Formula.parse(text).fault().orElseThrow()).contains(cause);
    }

    @Test
    void deepNestingIsRefused() {
        assertThat(Formula.parse("(".repeat(5000) + "1" + ")".repeat(5000))
                        .fault()
                        .orElseThrow())
                .contains("limit of 64");
    }

    @Test
    void keyedDiceAreFair() {
        Dice dice = Dice.seeded(7);
        int[] counts = new int[20];
        IntStream.range(0, 20_000).forEach(round -> counts[dice.roll("ambush/" + round + "/hero/attack", 20) - 1]++);
        // With 19 degrees of freedom, a fair die passes 43.8 once in a thousand tries.
        assertThat(Arrays.stream(counts)
                        .mapToDouble(count -> Math.pow(count - 1000, 2) / 1000)
                        .sum())
                .isLessThan(43.8);
    }
}
