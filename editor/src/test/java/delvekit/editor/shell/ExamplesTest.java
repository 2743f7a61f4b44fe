package delvekit.editor.shell;

import delvekit.model.module.Kind;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class ExamplesTest {
    @Test
    void aKeptExampleFailsOnceItsSpellChanges(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder.resolve("module"))) {
            desk.goTo("Magic Missile");
            desk.click("Keep as example");
            desk.name("Darts");
            Desk.await(
                    "the example to pass", () -> desk.textOf("#example-outcome").equals("It passes."));

            desk.edit(module -> module.update(Kind.SPELL, "magic-missile", spell -> spell.withEffects(List.of())));

            // Three missiles of 1d4 + 1, with each die showing 1.
            Desk.await(
                    "the example to fail",
                    () -> desk.textOf("#example-outcome").contains("wounds to be 6, but found 0"));
            desk.robot.push(KeyCode.F7);
            desk.node("Darts");
        }
    }
}
