package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.document.Document;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class MonkeyTest {
    @Test
    void randomInputThrowsNothing(@TempDir Path folder) throws Exception {
        Document document = Desk.sample(folder);
        assertThat(Monkey.run(document, 1, 400)).isEmpty();
        assertThat(document.undoLabel().or(document::redoLabel))
                .as("It reached the module")
                .isPresent();
    }
}
