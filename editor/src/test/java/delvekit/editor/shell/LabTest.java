package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.engine.Engine;
import delvekit.model.rules.command.EndTurn;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From an encounter to a fight watched, and a turn of it scored again. */
@Tag("window")
class LabTest {
    private static String text(Desk desk, String label) {
        Label found = desk.node(label);
        return Desk.fx(found::getText);
    }

    @Test
    void aFightIsMeasuredWatchedAndExplained(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder)) {
            desk.goTo("ambush encounter");
            desk.click("#fight");
            Desk.await("the verdict", () -> text(desk, "#verdict").contains("of 200 fights"));
            desk.click("Fights");
            desk.click("Watch");
            Desk.await("the game", () -> desk.title().contains("Playing"));
            Desk.await(
                    "the computer to play a hero",
                    () -> desk.game(game -> game.decisions().stream()
                            .anyMatch(made -> !(made.getValue() instanceof EndTurn)
                                    && Engine.world(game.player().world().module(), made.getKey())
                                            .current()
                                            .orElseThrow()
                                            .creature()
                                            .behaviour()
                                            .isSet())));
            desk.altS();
            desk.robot.push(KeyCode.CONTROL, KeyCode.E);
            ListView<?> moments = desk.node("#moments");
            Desk.await("the turns", () -> !Desk.fx(() -> moments.getItems().isEmpty()));
            ListView<?> options = desk.node("#options");
            int scored = IntStream.range(0, Desk.fx(() -> moments.getItems().size()))
                    .filter(i -> Desk.fx(() -> {
                        moments.getSelectionModel().select(i);
                        return !options.getItems().isEmpty()
                                && desk.robot
                                        .lookup("Use another behaviour…")
                                        .tryQuery()
                                        .isPresent();
                    }))
                    .findFirst()
                    .orElseThrow();
            for (String taste : List.of("melee", "ranged", "magic", "support")) {
                desk.fill(taste, "0");
            }
            assertThat(text(desk, "#decision")).as("Turn " + scored).contains("Now it would choose");
        }
    }
}
