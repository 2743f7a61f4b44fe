package delvekit.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.editor.document.Document;
import delvekit.editor.playtest.GamePlacement;
import delvekit.model.content.campaign.Manifest;
import delvekit.model.content.creature.Creature;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Timeline;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.storage.ModuleWriter;
import delvekit.model.world.Actor;
import delvekit.runtime.game.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tester's tools, in the real editor. */
@Tag("window")
class PlaytestTest {
    private static final Square LAIR = new Square(6, 3);

    /** A hero who always goes first, and a foe who wins whatever the dice. */
    private static Document duel(Path folder) throws IOException {
        Creature brute = Schema.read(Creature.class, """
                {"name": "Brute", "abilities": {"strength": 60, "dexterity": 1, "constitution": 60},
                 "levels": [{"in": "fighter", "count": 10}], "equipment": ["dagger"]}""");
        ModuleWriter.create(
                folder,
                ModuleReader.empty("Duel")
                        .with(Kind.CREATURE, "brute", brute)
                        .update(
                                Kind.CREATURE,
                                "hero-fighter",
                                hero -> hero.withAbilities(hero.abilities().withDexterity(60)))
                        .with(Kind.MAP, "yard", Schema.read(GameMap.class, """
                        {"name": "Yard", "width": 9, "height": 7, "base": "grass", "start": "1,3", "things": [
                          {"type": "figure", "id": "b", "at": "%s", "creature": "brute"}]}""".formatted(LAIR)))
                        .withManifest(settings -> settings.withStartMap(Ref.to("yard")))
                        .withManifest(settings ->
                                settings.withParty(List.of(new Manifest.Hero("h", Ref.to("hero-fighter"))))));
        return Document.open(folder);
    }

    @Test
    void aLostFightIsRewoundAndWonAgainstAWeakerMonster(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(duel(folder))) {
            desk.altS();
            desk.settle();
            desk.robot.push(KeyCode.F4).push(KeyCode.T);
            awaitEnd(desk);
            assertThat(desk.game(Game::state).ending()).isEqualTo(GameState.Ending.DEFEAT);

            desk.click("Fight's start");
            assertThat(desk.settle().heroes().get(0).wounds()).isZero();
            assertThat(desk.log()).as("what was undone").noneMatch(line -> line.contains(" hits "));
            desk.robot.moveTo(desk.at(LAIR.plus(0, 1))).moveTo(desk.at(LAIR));
            Desk.await(
                    "the pointer on the brute", () -> desk.game(Game::subject).isPresent());
            desk.altS();
            desk.click("#step-abilities");
            desk.fill("abilities/strength", "1");
            desk.fill("abilities/constitution", "1");

            desk.altS();
            desk.settle();
            desk.click("#run-again");
            Desk.await(
                    "the brute to fall",
                    () -> desk.game(game ->
                            game.player().world().actor("b").orElseThrow().isDown()));
            assertThat(desk.game(Game::state).ending()).isEqualTo(GameState.Ending.NONE);
            assertThat(desk.log()).as("the new rolls").anyMatch(line -> line.contains(" hits Brute"));
        }
    }

    @Test
    void theSandboxIsRecordedAndItsLogFollowsARewind(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(duel(folder))) {
            desk.altS();
            desk.settle();
            desk.robot.push(KeyCode.F4);
            desk.click("Tools");
            desk.click("Condition…");
            desk.pick("Brute", "Asleep", "Until");
            desk.settle();
            desk.click("Spawn…");
            desk.pick("Wolf", "A friend");
            assertThat(desk.settle().actors()).extracting(Actor::name).contains("Wolf");
            assertThat(desk.game(Game::timeline).past())
                    .extracting(Timeline.Beat::caption)
                    .anyMatch(caption -> caption.startsWith("Tester: apply condition Asleep, Brute"));
            List<String> told = desk.log();
            assertThat(told).contains("Brute is Asleep");
            desk.click("Steps");
            desk.click("Fight's start");
            desk.settle();
            assertThat(desk.log()).doesNotContain("Brute is Asleep");
            desk.click("#run-again");
            Desk.await("the same log", () -> desk.log().equals(told));
        }
    }

    private static void awaitEnd(Desk desk) {
        Desk.await("the fight to end", () -> desk.game(Game::state).ending() != GameState.Ending.NONE);
    }

    @Test
    void theGameBesideTheEditorTakesEditsLive(@TempDir Path folder) throws Exception {
        try (Desk desk = new Desk(duel(folder))) {
            desk.robot.interact(() -> desk.workbench().handoff().setSeat(GamePlacement.Seat.BESIDE));
            Desk.await("the game", () -> desk.title().contains("Playing"));
            desk.edit(module -> module.update(Kind.CREATURE, "brute", brute -> brute.withName("Lamb")));
            Desk.await(
                    "the new name",
                    () -> desk.game(game -> game.player()
                            .world()
                            .actor("b")
                            .orElseThrow()
                            .name()
                            .equals("Lamb")));
            assertThat(desk.game(Game::state).battle()).isPresent();
        }
    }
}
