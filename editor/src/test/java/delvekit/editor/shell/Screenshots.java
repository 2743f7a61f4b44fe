package delvekit.editor.shell;

import delvekit.editor.document.Document;
import delvekit.editor.document.LocalModules;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Room;
import delvekit.model.core.Disk;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.ReplayRun;
import delvekit.model.playtest.Timeline;
import delvekit.model.rules.command.PlayerSetting;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.testfx.util.WaitForAsyncUtils;

/** Takes the manual's pictures. The game's are of a fight from the campaign's own replay. */
public final class Screenshots {
    private static final int SHARPENING_SECONDS = 5;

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
            Timeline fight = onTheBridge(desk.module());
            desk.robot.interact(() -> desk.workbench().play(fight));
            Desk.await("the game", () -> desk.title().contains("Playing"));
            desk.settle();
            take(desk, images.resolve("battle.jpg"));
            desk.robot.push(KeyCode.F4);
            take(desk, images.resolve("tester.jpg"));
        }
        System.exit(0);
    }

    private static Timeline onTheBridge(GameModule module) {
        Replay replay = Replay.read(
                module,
                Disk.text(module.entry(Kind.REPLAY, "the-whole-campaign")
                        .orElseThrow()
                        .bytes()));
        Timeline played = replay.begin(module);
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
        Image shot = Desk.fx(() -> desk.workbench().root().getScene().snapshot(null));
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        ImageIO.write(image, "jpg", file.toFile());
    }
}
