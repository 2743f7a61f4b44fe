package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Flag;
import delvekit.model.content.creature.Behaviour;
import delvekit.model.content.map.Door;
import delvekit.model.content.requirement.Always;
import delvekit.model.content.rule.FlagRule;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.narration.Narration;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.schema.Schema;
import delvekit.model.script.runner.DialoguePage;
import delvekit.model.state.Battle;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import delvekit.runtime.game.Game;
import delvekit.runtime.saves.QuickSave;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;

/** The product's main job, from end to end: edit, play, come back, fix, play on. */
@Tag("window")
class LoopTest {
    private static final Square POOL = new Square(4, 12);
    private static final Edge DOOR = new Edge(new Square(7, 11), Edge.Border.WEST);
    private static final Square LAIR = new Square(20, 11);
    private static final Predicate<Color> MAGENTA =
            color -> color.getRed() > 0.6 && color.getBlue() > 0.6 && color.getGreen() < color.getRed() - 0.2;

    private Desk desk;
    private FxRobot robot;

    @Test
    void editPlayFixAndPlayOn(@TempDir Path folder) throws Exception {
        try (Desk opened = new Desk(folder)) {
            desk = opened;
            robot = desk.robot;
            desk.edit(LoopTest::predictable);
            paintAndPlace();
            changeNumbers();
            editConversation();
            startPlaying();
            walkThroughTheDoor();
            fixALineInMidConversation();
            castFireballAndLeaveInMidAnimation();
            buryAHeroAndPlayOn();
            fightToTheEnd();
        }
    }

    /** The orc only ever swings, and no blow can spoil the wizard's spells, whatever the dice. */
    private static GameModule predictable(GameModule module) {
        return module.with(
                        Kind.BEHAVIOUR,
                        "plain",
                        Schema.read(
                                Behaviour.class,
                                "{\"name\": \"Plain\", \"magic\": 0, \"support\": 0, \"manoeuvres\": 0, \"caution\": 0}"))
                .update(Kind.CREATURE, "orc", orc -> orc.withBehaviour(Ref.to("plain")))
                .update(
                        Kind.CREATURE,
                        "hero-wizard",
                        wizard -> wizard.withRules(List.of(new FlagRule(Flag.NEVER_PROVOKES, new Always()))));
    }

    private static boolean isWater(Color color) {
        return color.getBlue() > color.getRed() + 0.08 && color.getBlue() > color.getGreen();
    }

    private void paintAndPlace() {
        assertThat(isWater(desk.colorAt(desk.at(POOL)))).isFalse();
        robot.push(KeyCode.B);
        desk.click("#tile-deep-water");
        robot.drag(desk.at(POOL.plus(-1, 0))).dropTo(desk.at(POOL));
        robot.push(KeyCode.W).drag(desk.at(7, 10)).dropTo(desk.at(7, 13));
        robot.push(KeyCode.D).clickOn(desk.at(DOOR.middleX(), DOOR.middleY()));
        robot.push(KeyCode.C);
        desk.click(".palette .text-field");
        desk.type("orc");
        desk.click("#tile-orc");
        robot.clickOn(desk.at(LAIR));
        assertThat(desk.map().terrainAt(POOL).id()).isEqualTo("deep-water");
        assertThat(desk.map().wallOn(new Edge(new Square(7, 12), Edge.Border.WEST)))
                .isEqualTo(Ref.to("stone-wall"));
        assertThat(desk.map().all(Door.class)).anyMatch(door -> door.edge().equals(DOOR));
        Desk.await("water in the painter", () -> isWater(desk.colorAt(desk.at(POOL))));
    }

    private void changeNumbers() {
        desk.goTo("orc");
        desk.click("#step-abilities");
        String before = hitPointsShown();
        // Too weak to fell anyone and too tough to fall early, so that the fight goes the same way with any dice.
        desk.fill("abilities/strength", "1");
        desk.fill("abilities/constitution", "60");
        assertThat(Integer.parseInt(hitPointsShown())).isGreaterThan(Integer.parseInt(before) + 20);
        desk.goTo("fireball");
        desk.fill("aim/radius", "10");
        assertThat(desk.share("#spell-preview", MAGENTA)).isLessThan(0.01);
        desk.fill("visual/color", "#ff20ff");
        Desk.await("a magenta burst in the preview", () -> desk.share("#spell-preview", MAGENTA) > 0.03);
    }

    private String hitPointsShown() {
        Label label = desk.node("#stat-hitPoints");
        return Desk.fx(label::getText);
    }

    private void editConversation() {
        desk.goTo("guard node");
        desk.click("#card-Guard");
        robot.push(KeyCode.SPACE);
        desk.type("Halt");
    }

    private void startPlaying() {
        desk.altS();
        World world = desk.settle();
        assertThat(desk.title()).as("Nothing was saved").contains("*");
        assertThat(world.actorAt(LAIR).orElseThrow().maxHitPoints()).isGreaterThan(20);
        assertThat(isWater(desk.colorAt(desk.at(POOL)))).isTrue();
    }

    private void walkThroughTheDoor() {
        for (int press = 0; press < 3; press++) {
            robot.push(KeyCode.RIGHT);
            desk.settle();
        }
        World world = desk.settle();
        assertThat(world.isOpened(world.ground().door(DOOR).orElseThrow())).isTrue();
        assertThat(world.heroes().get(0).at()).isEqualTo(DOOR.square());
    }

    private void fixALineInMidConversation() {
        robot.clickOn(desk.at(new Square(9, 9)));
        assertThat(StoryView.page(desk.settle()).orElseThrow().text()).endsWith("Halt");
        robot.push(KeyCode.SPACE);
        String line = StoryView.page(desk.settle()).orElseThrow().text();
        desk.altS();
        CodeArea script = desk.node("#script");
        assertThat(Desk.fx(() -> script.getText(script.getCurrentParagraph()))).endsWith(line);
        desk.type(" Sorry");
        desk.altS();
        DialoguePage page = StoryView.page(desk.settle()).orElseThrow();
        assertThat(page.text()).isEqualTo(line + " Sorry");
        desk.type(Integer.toString(page.choices().size()));
        desk.settle();
        robot.push(KeyCode.SPACE);
        assertThat(StoryView.page(desk.settle())).isEmpty();
    }

    /** Passes turns until the wizard's. */
    private World wizardsTurn() {
        World world = desk.settle();
        while (!world.current().orElseThrow().placed().creature().id().equals("hero-wizard")) {
            robot.push(KeyCode.SPACE);
            world = desk.settle();
        }
        return world;
    }

    private void choose(String action) {
        desk.type(Integer.toString(1
                + desk.game(game -> game.player().actions().stream()
                        .map(choice -> choice.name().toString())
                        .toList()
                        .indexOf(action))));
    }

    private void castFireballAndLeaveInMidAnimation() throws IOException {
        robot.clickOn(desk.at(new Square(17, 11)));
        World world = wizardsTurn();
        Actor orc = world.actors().stream()
                .filter(actor -> actor.placed().at().equals(LAIR))
                .findFirst()
                .orElseThrow();
        choose("Magic Missile");
        robot.clickOn(desk.at(orc.at()));
        assertThat(desk.settle().actor(orc.id()).orElseThrow().wounds()).isGreaterThan(orc.wounds());
        robot.push(KeyCode.SPACE);
        world = wizardsTurn();
        choose("Fireball");
        robot.clickOn(desk.at(world.current().orElseThrow().at().plus(0, -4)));
        Desk.await("a magenta burst in the game", () -> desk.share("#game", MAGENTA) > 0.02);
        GameState cast = desk.game(Game::state);
        desk.altS();
        assertThat(QuickSave.read(Desk.fx(desk.workbench().document()::saves))).contains(cast);
        Point2D hero = desk.at(world.current().orElseThrow().at());
        assertThat(Desk.fx(() -> robot.lookup("#painter").query().screenToLocal(hero)))
                .matches(robot.lookup("#painter").query().getLayoutBounds()::contains, "is in view");
    }

    private void buryAHeroAndPlayOn() throws IOException {
        World before = Engine.world(
                desk.module(),
                QuickSave.read(Desk.fx(desk.workbench().document()::saves)).orElseThrow());
        Actor wizard = before.current().orElseThrow();
        robot.push(KeyCode.B);
        desk.click(".palette .text-field");
        desk.type("rock");
        desk.click("#tile-rock");
        robot.clickOn(desk.at(wizard.at()));
        desk.altS();
        World after = desk.settle();
        assertThat(after.battle()).isEqualTo(before.battle());
        assertThat(after.current().orElseThrow().at()).isNotEqualTo(wizard.at());
        assertThat(desk.<List<String>>game(game -> game.hud().notices().texts()))
                .contains(wizard.name() + " stepped aside: that square is now blocked.");
    }

    private void fightToTheEnd() {
        int turns = 0;
        for (World world = desk.settle(); world.battle().isPresent(); world = desk.settle()) {
            Battle turn = world.battle().get();
            robot.push(KeyCode.DIGIT1).push(KeyCode.ENTER);
            if (desk.settle()
                    .battle()
                    .filter(now -> now.current().equals(turn.current()) && now.round() == turn.round())
                    .isPresent()) {
                // A short drag puts any aim away, where a click might inspect whoever is under it.
                robot.moveTo("#game")
                        .press(MouseButton.SECONDARY)
                        .moveBy(12, 0)
                        .release(MouseButton.SECONDARY)
                        .push(KeyCode.SPACE);
            }
            assertThat(++turns).isLessThan(100);
        }
        assertThat(desk.<List<Narration.Note>>game(game -> game.hud().log().notes()))
                .extracting(note -> note.text().toString())
                .anyMatch(line -> line.matches("Orc (critically )?(hits|misses) .*"))
                .anyMatch(line -> line.endsWith("for initiative"))
                .contains("Victory");
    }
}
