package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.check.Checker;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Problem;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.query.Journal;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.script.Script;
import delvekit.model.world.World;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From no conversation to a quest given in the game, with no syntax typed. */
@Tag("window")
class DialogueTest {
    private static void say(Desk desk, String words) {
        desk.click("#insert-line");
        desk.pick("Hobb");
        desk.type(words);
    }

    private static String reading(Desk desk) {
        return StoryView.page(desk.settle()).orElseThrow().text();
    }

    @Test
    void aQuestConversationIsBuiltByMouseAndMendedOnItsThirdLine(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(folder)) {
            desk.edit(module -> module.with(Kind.SCRIPT, "errand", new Script("title: Errand\n---\nHobb: One\n===\n"))
                    .withManifest(settings -> settings.withOpening(Ref.to("Errand"))));
            desk.goTo("errand");
            say(desk, "two");
            desk.click("#insert-action");
            desk.pick("Move a quest", "A new quest");
            desk.name("rats");
            desk.pick("begun");
            say(desk, "three");
            desk.robot
                    .drag(Desk.<Node>fx(
                            () -> desk.robot.lookup("#card-Errand .dot").query()))
                    .moveBy(0, 60)
                    .dropBy(0, 60);
            desk.name("thanks");
            desk.pick("By a new choice");
            desk.click("#card-thanks");
            desk.click("#insert-action");
            desk.pick("Give the party gold", "10");
            assertThat(Checker.check(desk.module())).noneMatch(Problem::isError);

            desk.altS();
            for (String line : List.of("One", "two")) {
                assertThat(reading(desk)).isEqualTo(line);
                desk.robot.push(KeyCode.SPACE);
            }
            assertThat(reading(desk)).isEqualTo("three");
            desk.altS();

            CodeArea area = desk.node("#script");
            assertThat(Desk.fx(() -> area.getText(area.getCurrentParagraph()))).isEqualTo("Hobb: three");
            desk.robot.push(KeyCode.UP).push(KeyCode.END);
            say(desk, "between");
            desk.robot.push(KeyCode.DOWN).push(KeyCode.END).type(KeyCode.BACK_SPACE, "three".length());
            desk.type("mended");
            desk.altS();
            assertThat(reading(desk)).isEqualTo("mended");
            assertThat(desk.<List<String>>game(game -> game.hud().notices().texts()))
                    .noneMatch(notice -> notice.contains("gone"));
            desk.robot.push(KeyCode.DIGIT1);
            desk.settle();
            desk.robot.push(KeyCode.SPACE);
            World world = desk.settle();
            assertThat(world.progress().gold()).isEqualTo(10);
            assertThat(new Journal(world).stages(Ref.to("rats")))
                    .extracting(Quest.Stage::word)
                    .containsExactly("begun");
        }
    }
}
