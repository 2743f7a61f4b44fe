package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.form.FieldEditor;
import delvekit.model.check.Checker;
import delvekit.model.content.map.Door;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Ids;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.query.Journal;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.TaggedText;
import delvekit.model.storage.ModuleReader;
import delvekit.runtime.game.Game;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.robot.Motion;

/** Follows docs/tutorial.md, heading by heading, with real keys and clicks. */
@Tag("window")
class TutorialTest {
    private static final Square MILLER = new Square(9, 6);
    private static final Point2D DOOR = new Point2D(15, 8.5);

    @Test
    void leadsFromAnEmptyModuleToAPlaytestedQuest(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of("../docs/tutorial.md"));
        Map<String, Consumer<Desk>> steps = Map.of(
                "Make a module",
                TutorialTest::makeAModule,
                "Build the mill",
                TutorialTest::buildTheMill,
                "Add the rats",
                TutorialTest::addTheRats,
                "Add the miller",
                TutorialTest::addTheMiller,
                "Give the quest",
                TutorialTest::giveTheQuest,
                "Finish the quest",
                TutorialTest::finishTheQuest,
                "Play it",
                TutorialTest::playIt,
                "Correct it",
                TutorialTest::correctIt,
                "Prove it",
                TutorialTest::proveIt);
        List<String> headings = page.lines()
                .filter(line -> line.startsWith("## "))
                .map(line -> line.substring(3))
                .toList();
        assertThat(headings).containsExactlyInAnyOrderElementsOf(steps.keySet());
        try (Desk desk = new Desk(folder)) {
            headings.forEach(heading -> steps.get(heading).accept(desk));

            GameModule saved = ModuleReader.open(desk.workbench().document().location());
            assertThat(Checker.check(saved)).noneMatch(Problem::isError);
            assertThat(TaggedText.of(saved.find(Kind.SCRIPT, "miller").orElseThrow())
                            .visible()
                            .replace(" kindly", ""))
                    .contains(page.split("```")[1].strip());
        }
    }

    private static void makeAModule(Desk desk) {
        desk.robot.push(KeyCode.CONTROL, KeyCode.N);
        desk.node("#prompt");
        desk.type("The Mill");
        desk.click("#template-blank");
        desk.click("Create");
        Desk.await("the new module", () -> desk.title().startsWith("The Mill"));
    }

    private static void buildTheMill(Desk desk) {
        desk.robot.moveTo(desk.at(new Square(15, 4)), Motion.DIRECT).push(KeyCode.M);
        drag(desk, new Square(15, 4), new Square(21, 11));
        desk.robot.push(KeyCode.D).clickOn(desk.at(DOOR.getX(), DOOR.getY()), Motion.DIRECT);
        Desk.await("the door", () -> desk.map().all(Door.class).size() == 1);
    }

    private static void drag(Desk desk, Square from, Square to) {
        desk.robot.moveTo(desk.at(from), Motion.DIRECT).drag().dropTo(desk.at(to));
    }

    private static void choose(Desk desk, String creature) {
        desk.robot.push(KeyCode.C);
        desk.click(".palette .text-field");
        desk.robot.push(KeyCode.CONTROL, KeyCode.A);
        desk.type(creature);
        desk.click("#tile-" + Ids.slug(creature));
    }

    private static void addTheRats(Desk desk) {
        choose(desk, "dire rat");
        desk.robot
                .clickOn(desk.at(new Square(19, 7)), Motion.DIRECT)
                .clickOn(desk.at(new Square(19, 9)), Motion.DIRECT)
                .push(KeyCode.U);
        drag(desk, new Square(18, 6), new Square(20, 10));
        Desk.await("the encounter", () -> desk.module().ids(Kind.ENCOUNTER).contains("dire-rat-band"));
    }

    private static void addTheMiller(Desk desk) {
        choose(desk, "villager");
        desk.robot.press(KeyCode.SHIFT).clickOn(desk.at(MILLER), Motion.DIRECT).release(KeyCode.SHIFT);
        desk.robot.push(KeyCode.V).clickOn(desk.at(MILLER), Motion.DIRECT);
        String field = "#" + FieldEditor.idOf("conversation");
        desk.click(field + " .reference");
        desk.pick("A new conversation");
        desk.name("Miller");
        desk.click(field + " .icon-button");
    }

    private static void giveTheQuest(Desk desk) {
        desk.clickLine("Only a traveller");
        desk.click("#insert-line");
        desk.pick("Stranger");
        desk.type("Rats have taken my mill");
        desk.click("#insert-action");
        desk.pick("Move a quest", "A new quest");
        desk.name("Rats");
        desk.pick("begun");
    }

    private static void finishTheQuest(Desk desk) {
        desk.clickLine("Farewell");
        desk.click("#insert-choice");
        desk.type("The rats are dead");
        desk.click("#insert-if");
        desk.pick("The party has won", "Dire Rat band", "If it is so");
        desk.robot.push(KeyCode.TAB);
        desk.type("Thank you");
        desk.click("#insert-action");
        desk.pick("Move a quest", "Rats", "done");
    }

    private static void clickInGame(Desk desk, double x, double y) {
        desk.settle();
        desk.robot.clickOn(desk.at(x, y), Motion.DIRECT);
    }

    private static String answer(Desk desk, KeyCode key) {
        clickInGame(desk, MILLER.x() + 0.5, MILLER.y() + 0.5);
        Desk.await("the miller", () -> StoryView.page(desk.settle()).isPresent());
        desk.robot.push(key);
        return StoryView.page(desk.settle()).orElseThrow().text();
    }

    private static void playIt(Desk desk) {
        desk.altS();
        assertThat(answer(desk, KeyCode.DIGIT1)).isEqualTo("Only a traveller.");
        while (StoryView.page(desk.settle()).isPresent()) {
            desk.robot.push(KeyCode.SPACE);
        }
        clickInGame(desk, DOOR.getX(), DOOR.getY());
        if (desk.settle().battle().isEmpty()) {
            clickInGame(desk, 17.5, 8.5);
        }
        assertThat(desk.settle().battle()).isPresent();
        desk.robot.push(KeyCode.T);
        Desk.await("victory", () -> desk.game(Game::state).won().size() == 1);
        assertThat(answer(desk, KeyCode.DIGIT3)).isEqualTo("Thank you");
    }

    private static void correctIt(Desk desk) {
        desk.altS();
        desk.node("#script");
        desk.robot.push(KeyCode.END);
        desk.type(" kindly");
        desk.altS();
        assertThat(StoryView.page(desk.settle()).orElseThrow().text()).isEqualTo("Thank you kindly");
        desk.robot.push(KeyCode.SPACE);
        assertThat(new Journal(desk.settle()).stages(Ref.to("rats")))
                .extracting(Quest.Stage::word)
                .containsExactly("begun", "done");
    }

    private static void proveIt(Desk desk) {
        desk.altS();
        desk.robot.push(KeyCode.F6);
        desk.node("No script ends the game. Add <<end_game>> to a conversation.");
        desk.goTo("miller");
        desk.clickLine("rats done");
        desk.click("#insert-action");
        desk.pick("End the adventure");
        desk.robot.push(KeyCode.F6);
        Desk.await("the verdict", () -> desk.textOf("#explore-headline").contains("can be finished"));
        desk.robot.push(KeyCode.CONTROL, KeyCode.S);
        Desk.await("the save", () -> !desk.title().contains("*"));
    }
}
