package delvekit.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.creature.Creature;
import delvekit.model.content.item.Item;
import delvekit.model.core.Disk;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.query.LootInReach;
import delvekit.model.rules.command.Trade;
import delvekit.model.save.SaveFolder;
import delvekit.model.save.SavedGame;
import delvekit.model.state.GameState;
import delvekit.model.storage.ModuleReader;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A short adventure in the game's own window and process, played through the X server with keys and the mouse. */
@EnabledOnOs(OS.LINUX)
@Tag("window")
class PlaythroughTest {
    private static final Map<String, String> FILES = Map.of(
            "module.json", """
          {"format": 1, "id": "errand", "name": "Errand", "startMap": "lane", "party": [{"id": "w", "creature": "warden"}], "enlistment": {"size": 2}}""",
            "creatures/warden.json", """
          {"name": "Warden", "role": "hero", "levels": [{"in": "fighter"}], "abilities": {"strength": 18}, "equipment": ["longsword"]}""",
            "creatures/thief.json", """
          {"name": "Thief", "levels": [{"in": "commoner"}], "abilities": {"strength": 3}, "gold": 25, "loot": [{"item": "lantern"}]}""",
            "encounters/theft.json", """
          {"name": "Theft", "noticeRange": 15, "onVictory": "Won"}""",
            "shops/stall.json", """
          {"name": "Stall", "stock": ["dagger"]}""",
            "scripts/talk.yarn", "title: Trade\n---\n<<shop stall>>\n===\ntitle: Won\n---\n<<give_xp 1000>>\n===\n",
            "maps/lane.json", """
          {"name": "Lane", "width": 24, "height": 5, "base": "grass", "start": "3,2", "things": [
            {"type": "figure", "id": "a", "at": "0,0", "creature": "villager", "faction": "bystanders", "conversation": "Trade"},
            {"type": "figure", "id": "b", "at": "20,1", "creature": "thief", "encounter": "theft"}]}""");

    @TempDir
    Path folder;

    private GameModule module;
    private String window = "";

    private static String xdotool(String arguments) throws Exception {
        Process process = new ProcessBuilder(("timeout 60 xdotool " + arguments).split(" ", -1)).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        assertThat(process.waitFor()).isZero();
        return printed;
    }

    private String at(int x, int y) {
        return "mousemove --window " + window + " " + x + " " + y + " sleep 0.2";
    }

    private void click(int x, int y) throws Exception {
        xdotool(at(x, y) + " click 1");
    }

    private Path save(String name) {
        return folder.resolve("home/saves/errand").resolve(name);
    }

    /** Presses some keys and quick-saves, until the save shows what is expected. */
    private World until(String keys, String what, Predicate<World> expected) throws Exception {
        for (int press = 0; press < 100; press++) {
            xdotool("key " + (keys + " F5").strip() + " sleep 0.3");
            Optional<World> saved = Files.exists(save("quick.json"))
                    ? Optional.of(Engine.world(module, SavedGame.read(save("quick.json"), module)))
                    : Optional.empty();
            if (saved.filter(expected).isPresent()) {
                return saved.get();
            }
        }
        throw new AssertionError("The game never came to: " + what + "\n" + Files.readString(folder.resolve("log")));
    }

    @Test
    void fromPartyCreationThroughAShopAFightLootAndALevelToASaveAndALoad() throws Exception {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            Disk.write(
                    folder.resolve("errand").resolve(file.getKey()),
                    file.getValue().getBytes(StandardCharsets.UTF_8));
        }
        module = ModuleReader.open(folder.resolve("errand"));
        ProcessBuilder launcher = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "play",
                        folder.resolve("errand").toString(),
                        "--seed",
                        "1")
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        launcher.environment().put("DELVEKIT_HOME", folder.resolve("home").toString());
        Process game = launcher.start();
        try {
            window = StandaloneTest.awaitWindow("Errand.*Playing");
            xdotool("windowactivate --sync " + window);
            makeAParty();
            shop();
            fightAndLoot();
            gainALevel();
            saveAndLoad();
        } finally {
            game.destroyForcibly().waitFor();
        }
    }

    private void makeAParty() throws Exception {
        xdotool("key Return");
        click(640, 578);
        click(560, 330);
        xdotool("type Ysolde");
        click(990, 626);
        click(990, 578);
        World begun = until("", "a party", world -> true);
        assertThat(begun.heroes()).extracting(Actor::name).containsExactly("Warden", "Ysolde");
        assertThat(begun.heroes().get(1).creature().levels())
                .containsExactly(new Creature.Levels(Ref.to("fighter"), 1));
    }

    private void shop() throws Exception {
        until("f", "the shop", world -> Trade.shop(world).isPresent());
        // The walk to the stall is shown after the rules have opened it.
        World bought = until(
                "sleep 0.5 key Down Return Up",
                "a dagger",
                world -> world.progress().carries(Ref.to("dagger")));
        assertThat(bought.progress().gold())
                .isEqualTo(50 - 2 * LootInReach.count(bought.progress().pack(), Ref.to("dagger")));
        xdotool("key Escape");
        until("", "leaving the shop", world -> Trade.shop(world).isEmpty());
    }

    private void fightAndLoot() throws Exception {
        // Any key ends an autowalk, F5 too.
        int gold = until(
                        "shift+Right sleep 1 key",
                        "the fight",
                        world -> world.battle().isPresent())
                .progress()
                .gold();
        click(174, 28);
        click(174, 90);
        until("", "victory", world -> world.battle().isEmpty());
        World looted = until("Return", "the loot", world -> world.progress().carries(Ref.to("lantern")));
        assertThat(looted.progress().gold()).isEqualTo(gold + 25);
        assertThat(looted.traces().stains()).hasSize(1);
        xdotool("key i sleep 0.5 " + at(600, 178) + " mousedown 1 " + at(400, 300) + " " + at(300, 350) + " mouseup 1");
        until(
                "",
                "a lantern dragged on",
                world -> world.heroes().get(0).equipment().contains(Ref.<Item>to("lantern")));
        xdotool("key Escape");
    }

    private void gainALevel() throws Exception {
        xdotool("key p Return Return");
        until("", "level 2", world -> world.heroes().get(0).sheet().level() == 2);
        xdotool("key Escape");
    }

    private void saveAndLoad() throws Exception {
        xdotool("key Escape Down Return");
        xdotool("type Camp");
        xdotool("key Return");
        Square camp = until(
                        "",
                        "the named save",
                        world -> Files.exists(SaveFolder.thumbnail(save(new SaveFolder(module, Path.of(""))
                                .named("Camp")
                                .getFileName()
                                .toString()))))
                .heroes()
                .get(0)
                .at();
        until("Left", "walking off", world -> !world.heroes().get(0).at().equals(camp));
        xdotool("key Escape Down Down Return Down Return");
        GameState kept = SavedGame.read(
                save(new SaveFolder(module, Path.of(""))
                        .named("Camp")
                        .getFileName()
                        .toString()),
                module);
        assertThat(until("", "the load", world -> world.origin().clock() == kept.clock())
                        .origin())
                .isEqualTo(kept);
    }
}
