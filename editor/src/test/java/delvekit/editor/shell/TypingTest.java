package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.story.Quest;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.schema.Schema;
import delvekit.model.script.Script;
import delvekit.model.storage.ModuleReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.collections.ListChangeListener;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.controlsfx.control.PopOver;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is typed into the real editor arrives whole, and nothing stays of a value that was only on the way. */
@Tag("window")
class TypingTest {
    @TempDir
    Path folder;

    private static GameModule errand(GameModule module) {
        return module.with(Kind.QUEST, "errand", Schema.read(Quest.class, """
                        {"name": "Errand", "stages": [{"id": "a", "key": "begun", "gold": 40}, {"id": "b", "key": "done"}]}"""))
                .with(
                        Kind.SCRIPT,
                        "errand",
                        new Script("title: Errand\n---\n<<quest errand begun>>\n<<quest errand done>>\n===\n"));
    }

    private static Quest.Stage first(GameModule module) {
        return module.find(Kind.QUEST, "errand").orElseThrow().stages().get(0);
    }

    @Test
    void aNumberPastItsLimitIsNotSavedInPart() throws Exception {
        try (Desk desk = new Desk(folder)) {
            desk.edit(TypingTest::errand);
            desk.goTo("errand quest");

            desk.fill("stages/0/gold", "2500000");
            desk.robot.push(KeyCode.CONTROL, KeyCode.S);
            Desk.await("the save", () -> Files.exists(folder.resolve("quests/errand.json")));
            assertThat(first(ModuleReader.open(folder)).gold()).isEqualTo(40);

            desk.fill("stages/0/gold", "1,500");
            assertThat(first(desk.module()).gold()).isEqualTo(1500);
        }
    }

    @Test
    void aStagesNameMayPassThroughAnothers() throws Exception {
        try (Desk desk = new Desk(folder)) {
            desk.edit(TypingTest::errand);
            desk.goTo("errand quest");

            desk.fill("stages/0/key", "done");
            assertThat(first(desk.module()).key()).isEqualTo("begun");
            desk.type("_early");

            assertThat(desk.module().find(Kind.SCRIPT, "errand").orElseThrow().text())
                    .contains("<<quest errand done_early>>\n<<quest errand done>>");
            desk.robot.push(KeyCode.CONTROL, KeyCode.Z);
            Desk.await("one step back", () -> first(desk.module()).key().equals("begun"));
        }
    }

    @Test
    void aShortcutThatIsHeldActsOnce() throws Exception {
        try (Desk desk = new Desk(folder)) {
            List<Window> opened = new CopyOnWriteArrayList<>();
            ListChangeListener<Window> watch = change -> {
                while (change.next()) {
                    opened.addAll(change.getAddedSubList());
                }
            };
            desk.robot.interact(() -> Window.getWindows().addListener(watch));

            // Long enough for the display server to repeat it many times.
            desk.robot.press(KeyCode.CONTROL, KeyCode.P).sleep(1500).release(KeyCode.P, KeyCode.CONTROL);
            desk.type("creatures table");
            desk.robot.push(KeyCode.ENTER).interact(() -> Window.getWindows().removeListener(watch));

            desk.node("New creature");
            assertThat(opened).filteredOn(PopOver.class::isInstance).hasSize(1);
        }
    }
}
