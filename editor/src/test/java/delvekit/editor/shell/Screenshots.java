package delvekit.editor.shell;

import delvekit.editor.document.Document;
import delvekit.editor.document.LocalModules;
import delvekit.editor.form.Controls;
import delvekit.model.content.campaign.Translation;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Room;
import delvekit.model.core.Address;
import delvekit.model.core.Disk;
import delvekit.model.core.Lists;
import delvekit.model.engine.Engine;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.ReplayRun;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.command.PlayerSetting;
import delvekit.model.rules.scripting.StoryView;
import delvekit.model.schema.Schema;
import delvekit.runtime.draw.Rasters;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.testfx.util.WaitForAsyncUtils;

/** Takes the manual's pictures. The game's are of a fight from the campaign's own replay. */
public final class Screenshots {
    private static final int SHARPENING_SECONDS = 2;

    /** A picture's name, a kind, and an id. With none it is the kind's table, and with a star its first entry. */
    private static final String ENTRIES = """
    module module module
    creature creature hero-wizard
    spell spell fireball
    effects preset chain-lightning
    condition condition stunned
    item item longsword-1
    class class fighter
    example example *
    script script harl
    quest quest the-cold-wells
    storyline storyline *
    shop shop *
    behaviour behaviour *
    replay replay the-whole-campaign
    translation translation de
    table spell
    pictures picture
    """;

    private Screenshots() {}

    public static void main(String[] arguments) throws Exception {
        Path images = Path.of(arguments[0]);
        try (Desk desk = new Desk(Document.open(LocalModules.sample(LocalModules.SAMPLE)))) {
            CompletableFuture<Boolean> drawn = new CompletableFuture<>();
            desk.robot.interact(() -> desk.workbench().front().orElseThrow().whenReady(() -> drawn.complete(true)));
            drawn.join();
            take(desk, images.resolve("editor.jpg"));
            List<MapObject> things = desk.map().things();
            int round = IntStream.range(0, things.size())
                    .filter(i -> things.get(i) instanceof Room room
                            && room.wall().isSet()
                            && room.roof() == Room.Roof.THATCH
                            && room.points().get(0).smooth())
                    .findFirst()
                    .orElseThrow();
            desk.robot.interact(() -> desk.workbench()
                    .open(Kind.MAP
                            .address(desk.module().manifest().startMap().id())
                            .at("things/" + round)));
            take(desk, images.resolve("painter.jpg"));
            entries(desk, images);
            questions(desk, images);
            game(desk, images);
        }
        System.exit(0);
    }

    private static void open(Desk desk, Address address) {
        desk.robot.interact(() -> desk.workbench().open(address));
    }

    /** Each alone, so that the row of tabs stays short. */
    private static void takeAndClose(Desk desk, Path file) throws IOException {
        take(desk, file);
        desk.robot.push(KeyCode.CONTROL, KeyCode.W);
    }

    private static void entries(Desk desk, Path images) throws IOException {
        desk.edit(module ->
                module.with(Kind.TRANSLATION, "de", Schema.read(Translation.class, "{\"name\": \"Deutsch\"}")));
        for (String line : ENTRIES.lines().toList()) {
            String[] words = line.split(" ", -1);
            Kind<?> kind = Kind.named(words[1]).orElseThrow();
            String id = words.length < 3
                    ? ""
                    : words[2].equals("*") ? desk.module().ids(kind).first() : words[2];
            if (!id.isEmpty()) {
                desk.module().entry(kind, id).orElseThrow(() -> new IllegalStateException("There is no " + line));
            }
            open(desk, kind.address(id));
            while (Desk.fx(() -> desk.robot.lookup("Running…").tryQuery().isPresent())) {
                WaitForAsyncUtils.sleep(1, TimeUnit.SECONDS);
            }
            takeAndClose(desk, images.resolve(words[0] + ".jpg"));
        }
        desk.robot.interact(() -> desk.workbench().document().undo());
        desk.robot.push(KeyCode.CONTROL, KeyCode.P);
        desk.type("fire");
        take(desk, images.resolve("go-to.jpg"));
        desk.robot.push(KeyCode.ESCAPE);
        desk.robot.push(KeyCode.F1);
        desk.click("#manual-search");
        desk.type("pressure plate");
        take(desk, images.resolve("manual.jpg"));
        desk.robot.push(KeyCode.F1).push(KeyCode.F1);
        desk.robot.interact(
                () -> desk.robot.lookup(".manual").queryAll().forEach(panel -> Controls.setShown(panel, false)));
        desk.robot.clickOn("File").clickOn("New Module…");
        // The folder is this machine's own, and would mean nothing to a reader.
        desk.robot.interact(() -> desk.robot
                .lookup((Node node) -> node instanceof Label label
                        && String.valueOf(label.getText()).contains(Disk.home().toString()))
                .queryAll()
                .forEach(folder -> folder.setVisible(false)));
        take(desk, images.resolve("new-module.jpg"));
        desk.robot.push(KeyCode.ESCAPE);
    }

    /** The lab and the search take longer than a test would wait. */
    private static void finish(Desk desk) {
        do {
            WaitForAsyncUtils.sleep(1, TimeUnit.SECONDS);
        } while (Desk.fx(() -> desk.robot
                .lookup((Node node) -> node instanceof Button button
                        && List.of("Stop", "Cancel").contains(String.valueOf(button.getText()))
                        && Stream.iterate(node, Objects::nonNull, Node::getParent)
                                .allMatch(Node::isVisible))
                .tryQuery()
                .isPresent()));
    }

    private static void questions(Desk desk, Path images) throws IOException {
        open(desk, Kind.ENCOUNTER.address("drain-vermin"));
        take(desk, images.resolve("encounter.jpg"));
        desk.click("#fight");
        finish(desk);
        desk.robot.clickOn("Outcome");
        take(desk, images.resolve("lab.jpg"));
        desk.robot.clickOn("Balance for me").clickOn("Fair, 85%");
        desk.click("#propose");
        finish(desk);
        takeAndClose(desk, images.resolve("balance.jpg"));
        for (Map.Entry<String, KeyCode> each :
                List.of(Map.entry("explore", KeyCode.F6), Map.entry("curve", KeyCode.F8))) {
            desk.robot.push(each.getValue());
            finish(desk);
            takeAndClose(desk, images.resolve(each.getKey() + ".jpg"));
        }
    }

    private static void play(Desk desk, Timeline from) {
        desk.robot.interact(() -> desk.workbench().play(from));
        Desk.await("the game", () -> desk.title().contains("Playing"));
    }

    private static void game(Desk desk, Path images) throws IOException {
        GameModule module = desk.module();
        Timeline talk = kept(module).begin(module);
        while (StoryView.page(Engine.world(module, talk.now()))
                .filter(page -> page.choices().size() > 2 && !page.speaker().isEmpty())
                .isEmpty()) {
            talk = ReplayRun.some(module, talk, 1).timeline();
        }
        play(desk, talk.followedBy(List.of()));
        take(desk, images.resolve("conversation.jpg"));
        play(desk, onTheBridge(module));
        desk.settle();
        take(desk, images.resolve("battle.jpg"));
        desk.robot.push(KeyCode.P);
        take(desk, images.resolve("character.jpg"));
        desk.robot.push(KeyCode.ESCAPE).push(KeyCode.F4);
        take(desk, images.resolve("tester.jpg"));
        desk.robot.push(KeyCode.F4);
        play(desk, Timeline.of(module, Engine.start(module, 1)));
        desk.game(game -> {
            game.showTitle();
            return true;
        });
        desk.robot.moveBy(2, 2);
        take(desk, images.resolve("title.jpg"));
    }

    private static Replay kept(GameModule module) {
        return Replay.read(
                module,
                Disk.text(module.entry(Kind.REPLAY, "the-whole-campaign")
                        .orElseThrow()
                        .bytes()));
    }

    private static Timeline onTheBridge(GameModule module) {
        Timeline played = kept(module).begin(module);
        while (played.now()
                        .battle()
                        .filter(battle -> battle.encounter().id().equals("bridge-keepers"))
                        .isEmpty()
                || played.now().conversation().isPresent()) {
            played = ReplayRun.some(module, played, 1).timeline();
        }
        return played.followedBy(List.of()).apply(module, new PlayerSetting.Watch(false));
    }

    private static void take(Desk desk, Path file) throws IOException {
        WaitForAsyncUtils.sleep(SHARPENING_SECONDS, TimeUnit.SECONDS);
        Scene main = desk.workbench().root().getScene();
        BufferedImage image = Desk.fx(() -> {
            BufferedImage whole =
                    new BufferedImage((int) main.getWidth(), (int) main.getHeight(), BufferedImage.TYPE_INT_RGB);
            // A list that drops down is a window of its own.
            for (Window window : Lists.without(Window.getWindows(), Tooltip.class::isInstance)) {
                Scene scene = window.getScene();
                whole.getGraphics()
                        .drawImage(
                                picture(scene),
                                (int) (window.getX()
                                        + scene.getX()
                                        - main.getWindow().getX()
                                        - main.getX()),
                                (int) (window.getY()
                                        + scene.getY()
                                        - main.getWindow().getY()
                                        - main.getY()),
                                null);
            }
            return whole;
        });
        ImageIO.write(image, "jpg", file.toFile());
    }

    private static BufferedImage picture(Scene scene) {
        Image shot = scene.snapshot(null);
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return Rasters.image(pixels, width, height);
    }
}
