package delvekit.runtime.hud;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.schema.Schema;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    @Test
    void theUsualKeysHaveNoConflicts() {
        assertThat(KeyAction.values())
                .allMatch(control -> PlayerOptions.USUAL.conflicts(control).isEmpty()
                        && !PlayerOptions.USUAL.keysOf(control).isEmpty());
    }

    @Test
    void aKeyBoundTwiceIsShownOnBothAndDoesWhatItWasBoundToLast() {
        PlayerOptions options =
                Schema.read(PlayerOptions.class, Schema.write(PlayerOptions.USUAL.bind(KeyAction.MINIMAP, "W")));
        assertThat(options.controlsOf("W")).containsExactly(KeyAction.MINIMAP, KeyAction.NORTH);
        assertThat(options.conflicts(KeyAction.NORTH)).containsExactly(KeyAction.MINIMAP);
        assertThat(options.controlsOf("N")).isEmpty();
        assertThat(options.bind(KeyAction.NORTH, "F7").keysOf(KeyAction.NORTH)).containsExactly("F7", "UP", "NUMPAD8");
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
        assertThat(PlayerOptions.USUAL.withScale(scale).magnification(width, height))
                .isEqualTo(expected);
    }
}
