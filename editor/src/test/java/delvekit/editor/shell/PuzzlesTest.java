package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.document.Document;
import delvekit.editor.document.ModuleTemplates;
import delvekit.model.check.Checker;
import delvekit.model.content.Stance;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.Lever;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleWriter;
import delvekit.model.world.World;
import delvekit.runtime.game.Game;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

/** Builds a riddle door, a sequence of levers and a chief who takes a bribe, with tools and pickers alone, and plays them. */
@Tag("window")
class PuzzlesTest {
    private static final Point2D RIDDLE_DOOR = new Point2D(14, 8.5);
    private static final Point2D LEVER_DOOR = new Point2D(18, 8.5);
    private static final List<Square> LEVERS = List.of(new Square(15, 6), new Square(17, 6), new Square(16, 10));

    @Test
    void aRiddleLeversAndABribeAreBuiltPlayedAndFound(@TempDir Path folder) throws Exception {
        ModuleWriter.create(folder, ModuleTemplates.from("blank", "Manor"));
        try (Desk desk = new Desk(Document.open(folder))) {
            buildRooms(desk);
            placeLevers(desk);
            askARiddle(desk);
            addTheChief(desk);
            assertThat(Checker.check(desk.module())).isEmpty();

            desk.altS();
            answerTheRiddle(desk);
            pullTheLevers(desk);
            payTheChief(desk);

            desk.altS();
            desk.robot.push(KeyCode.F6);
            Desk.await("the verdict", () -> desk.textOf("#explore-headline").contains("can be finished"));
        }
    }

    private static void click(Desk desk, Point2D point) {
        desk.robot.clickOn(desk.at(point.getX(), point.getY()), Motion.DIRECT);
    }

    private static void click(Desk desk, Square square) {
        desk.robot.clickOn(desk.at(square), Motion.DIRECT);
    }

    private static void drag(Desk desk, KeyCode tool, Square from, Square to) {
        desk.robot.moveTo(desk.at(from), Motion.DIRECT).push(tool).drag().dropTo(desk.at(to));
    }

    private static void buildRooms(Desk desk) {
        drag(desk, KeyCode.M, new Square(14, 6), new Square(17, 10));
        drag(desk, KeyCode.M, new Square(18, 6), new Square(22, 10));
        desk.robot.push(KeyCode.D);
        click(desk, RIDDLE_DOOR);
        click(desk, LEVER_DOOR);
        Desk.await("the doors", () -> desk.map().all(Door.class).size() == 2);
    }

    private static void placeLevers(Desk desk) {
        desk.robot.push(KeyCode.J);
        desk.click("#option-in-sequence");
        LEVERS.forEach(square -> click(desk, square));
        click(desk, LEVER_DOOR);
        Desk.await(
                "the levers to be tied",
                () -> desk.map().all(Lever.class).stream()
                                .filter(lever -> lever.doors().size() == 1)
                                .count()
                        == 3);
    }

    private static void newConversation(Desk desk, String field, String recipe, String name) {
        desk.click(desk.reach(field) + " .reference");
        desk.pick("A new conversation");
        desk.node("#prompt");
        desk.type(name);
        desk.click("#recipe-" + recipe);
        desk.click("OK");
    }

    private static void askARiddle(Desk desk) {
        desk.robot.push(KeyCode.V);
        click(desk, RIDDLE_DOOR);
        desk.reach("when");
        desk.click("Script name, groups, triggers");
        desk.add("scripting/triggers");
        desk.choose("scripting/triggers/0/on", "Before use");
        newConversation(desk, "scripting/triggers/0/node", "riddle", "Riddle");
        desk.click(desk.reach("scripting/triggers/0/once"));
        desk.goTo("riddle");
        desk.clickLine("Then take");
        desk.click("#insert-action");
        desk.pick("Give the party gold", "100");
        desk.goTo("The Field");
    }

    private static void addTheChief(Desk desk) {
        desk.robot.moveTo(desk.at(new Square(21, 8)), Motion.DIRECT).push(KeyCode.C);
        desk.click(".palette .text-field");
        desk.type("goblin");
        desk.click("#tile-goblin");
        IntStream.rangeClosed(7, 9).forEach(y -> click(desk, new Square(21, y)));
        drag(desk, KeyCode.U, new Square(20, 6), new Square(22, 10));
        desk.goTo("Goblin band");
        newConversation(desk, "parley", "bribe", "Toll");
        desk.goTo("toll");
        desk.clickLine("Let them pass");
        desk.click("#insert-action");
        desk.pick("Shut and lock a door", "Pick it on the map");
        Node map = desk.node("#map-picker");
        desk.robot.clickOn(
                Desk.fx(() -> map.lookupAll(".place-dot").stream()
                        .min(Comparator.comparingDouble(
                                dot -> dot.getLayoutBounds().getMinX()))
                        .orElseThrow()),
                Motion.DIRECT);
        Desk.await(
                "the command",
                () -> desk.module()
                        .find(Kind.SCRIPT, "toll")
                        .orElseThrow()
                        .text()
                        .contains("<<lock door>>"));
        desk.click("#insert-action");
        desk.pick("End the adventure");
    }

    private static World play(Desk desk, Point2D point) {
        desk.settle();
        click(desk, point);
        return desk.settle();
    }

    private static List<Boolean> open(World world) {
        return world.map().all(Door.class).stream()
                .sorted(Comparator.comparingInt(door -> door.at().x()))
                .map(world::isOpened)
                .toList();
    }

    private static World readOn(Desk desk) {
        while (StoryView.page(desk.settle()).isPresent()) {
            desk.robot.push(KeyCode.SPACE);
        }
        return desk.settle();
    }

    private static World say(Desk desk, String answer) {
        assertThat(StoryView.page(play(desk, RIDDLE_DOOR)).orElseThrow().takesTyping())
                .isTrue();
        desk.type(answer);
        desk.robot.push(KeyCode.ENTER);
        return readOn(desk);
    }

    private static void answerTheRiddle(Desk desk) {
        assertThat(open(say(desk, "time"))).containsExactly(false, false);
        assertThat(open(say(desk, "Footsteps"))).containsExactly(true, false);
        play(desk, new Point2D(16.5, 8.5));
    }

    private static void pullTheLevers(Desk desk) {
        for (int lever : List.of(0, 2, 0, 1)) {
            assertThat(open(play(desk, middle(LEVERS.get(lever))))).containsExactly(true, false);
        }
        assertThat(open(play(desk, middle(LEVERS.get(2))))).containsExactly(true, true);
    }

    private static Point2D middle(Square square) {
        return new Point2D(square.x() + 0.5, square.y() + 0.5);
    }

    private static void payTheChief(Desk desk) {
        if (StoryView.page(desk.settle()).isEmpty()) {
            play(desk, new Point2D(18.5, 8.5));
        }
        assertThat(StoryView.page(desk.settle()).orElseThrow().text()).contains("Fifty gold");
        int gold = desk.game(Game::state).gold();
        desk.robot.push(KeyCode.DIGIT1);
        World paid = readOn(desk);
        assertThat(desk.game(Game::state).gold()).isEqualTo(gold - 50);
        assertThat(paid.battle()).isEmpty();
        assertThat(paid.standing()).hasSize(7).noneMatch(actor -> actor.stance() == Stance.HOSTILE);
        assertThat(open(paid)).containsExactly(false, true);
        assertThat(desk.game(Game::state).ending()).isEqualTo(GameState.Ending.VICTORY);
    }
}
