package delvekit.editor.safety;
import org.junit.jupiter.params.provider.MethodSource;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import static org.assertj.core.api.Assertions.assertThat;

class FuzzTest {
static List<String> readers() { return Fuzz.READERS; }

@ParameterizedTest
@MethodSource("readers")
void damagedInputIsReadOrRefused(String reader, @TempDir Path folder) throws Exception {
Fuzz.Result result = new Fuzz(folder).run(reader, 150);
assertThat(result.failures()).isEmpty();
assertThat(List.of(result.accepted(), result.refused())).as("Both ways are tried").allMatch(count -> count > 0);
}
}
