package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("window")
class ShellTest {
    @TempDir
    Path folder;

    @Test
    void aTableEditsManyRowsAsOneStepToUndo() throws Exception {
        try (Desk desk = new Desk(folder)) {
            GameModule start = desk.module();
            desk.goTo("maps table");
            desk.click("32");
            desk.robot.push(KeyCode.CONTROL, KeyCode.A);
            desk.fill("selection", "40");
            assertThat(desk.module().entries(Kind.MAP))
                    .extracting(entry -> entry.value().orElseThrow().width())
                    .hasSizeGreaterThan(1)
                    .containsOnly(40);
            desk.robot.push(KeyCode.CONTROL, KeyCode.Z);
            assertThat(desk.module()).isSameAs(start);
        }
    }

    @Test
    void renamingIsSavedAndUnsavedWorkIsGuarded() throws Exception {
        try (Desk desk = new Desk(folder)) {
            desk.goTo("cinder ogre");
            desk.robot.push(KeyCode.F2);
            desk.node("#prompt");
            desk.type("Grum");
            desk.robot.push(KeyCode.ENTER).push(KeyCode.CONTROL, KeyCode.Q);
            desk.node("Discard");
            desk.robot.push(KeyCode.ESCAPE).push(KeyCode.CONTROL, KeyCode.S);
            assertThat(folder.resolve("creatures/cinder-ogre.json")).doesNotExist();
            assertThat(folder.resolve("maps/cinder-bridge.json")).content().contains("\"creature\": \"grum\"");
            assertThat(desk.title()).doesNotContain("*");
        }
    }

    @Test
    void aDeletionShowsWhatBreaksAndTheGamePlaysWithoutIt() throws Exception {
        try (Desk desk = new Desk(folder)) {
            desk.click("carter");
            desk.robot.push(KeyCode.DELETE);
            desk.node("The Toll Road, placed at 8,16");
            desk.robot.push(KeyCode.ENTER);
            Desk.await(
                    "the problems",
                    () -> Desk.fx(() -> desk.robot
                            .lookup(".findings .tab-label")
                            .match(node -> ((Label) node).getText().startsWith("Problems ("))
                            .tryQuery()
                            .isPresent()));
            desk.click(".findings .tab-label");
            desk.click("There is no conversation node \"Carter\".");
            desk.node("Carter (missing)");
            desk.altS();
            Desk.await(
                    "the notice",
                    () -> desk.game(game -> game.hud().notices().texts().stream()
                            .anyMatch(text -> text.startsWith("Left out of maps/toll-road.json"))));
        }
    }
}
