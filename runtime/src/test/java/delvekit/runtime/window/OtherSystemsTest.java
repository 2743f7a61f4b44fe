package delvekit.runtime.window;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.runtime.draw.Box;
import delvekit.runtime.widget.WheelSteps;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherSystemsTest {
    /** GLFW's number for a key is that of its sign on an American keyboard. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Y|z|Z", "Z|y|Y", ";|m|M", "M|,|COMMA", "Q|a|A", "1|&|DIGIT1", "W|ц|W", ";|ö|''"})
    void aKeyIsKnownByWhatIsPrintedOnIt(char place, String printed, String name) {
        assertThat(KeyNames.of(place, printed)).isEqualTo(name);
    }

    @Test
    void aScaledWindowFitsTheWorkArea() {
        Box fitted = WindowPlacement.fitted(new Box(0, 0, 1920, 1080), new Box(0, 45, 1920, 963));
        assertThat(fitted).isEqualTo(new Box(104, 45, 1712, 963));
    }

    @Test
    void smallScrollsAddUpToNotches() {
        WheelSteps steps = new WheelSteps();
        assertThat(IntStream.range(0, 25).map(i -> steps.take(0.1)).sum()).isEqualTo(2);
        assertThat(steps.take(-1)).isEqualTo(-1);
    }
}
