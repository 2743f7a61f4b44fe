package delvekit.runtime.hud;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.schema.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    @Test
    void theUsualKeysHaveNoConflicts() {
        assertThat(Control.values())
                .allMatch(control -> Options.USUAL.conflicts(control).isEmpty()
                        && !Options.USUAL.keysOf(control).isEmpty());
    }

    @Test
    void aKeyBoundTwiceIsShownOnBothAndDoesWhatItWasBoundToLast() {
        Options options = Schema.read(Options.class, Schema.write(Options.USUAL.bind(Control.MINIMAP, "W")));
        assertThat(options.controlsOf("W")).containsExactly(Control.MINIMAP, Control.NORTH);
        assertThat(options.conflicts(Control.NORTH)).containsExactly(Control.MINIMAP);
        assertThat(options.controlsOf("N")).isEmpty();
        assertThat(options.bind(Control.NORTH, "F7").keysOf(Control.NORTH)).containsExactly("F7", "UP", "NUMPAD8");
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1366, 768, 1",
        "0, 1920, 1080, 1.25",
        "200, 1800, 1400, 2",
        "200, 900, 560, 1",
        "75, 1366, 768, 0.75"
    })
    void theInterfaceGrowsOnlyAsFarAsItFits(int scale, int width, int height, double expected) {
        assertThat(Options.USUAL.withScale(scale).magnification(width, height)).isEqualTo(expected);
    }
}
