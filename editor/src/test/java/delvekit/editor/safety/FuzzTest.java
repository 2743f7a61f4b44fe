package delvekit.editor.safety;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FuzzTest {
    static List<String> readers() {
        return Fuzz.READERS;
    }

    @ParameterizedTest
    @MethodSource("readers")
    void damagedInputIsReadOrRefused(String reader, @TempDir Path folder) throws Exception {
        Fuzz.Result result = new Fuzz(folder).run(reader, 150);
        assertThat(result.failures()).isEmpty();
        assertThat(List.of(result.accepted(), result.refused()))
                .as("Both ways are tried")
                .allMatch(count -> count > 0);
    }
}
