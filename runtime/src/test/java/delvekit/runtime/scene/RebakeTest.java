package delvekit.runtime.scene;

import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapLight;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.schema.Schema;
import delvekit.model.storage.ModuleReader;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.window.RenderThread;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RebakeTest {
    private static final int SIDE = 12;
    private static final int CELL = 32;

    private static int[] picture(GameModule module, GameMap map, boolean afresh) {
        MapScene scene = new MapScene(module, map, false);
        Camera camera = new Camera(SIDE / 2.0, SIDE / 2.0, CELL, SIDE * CELL, SIDE * CELL);
        return RenderThread.snapshot(
                        frame -> {
                            if (afresh) {
                                scene.print(frame, camera);
                            } else {
                                scene.draw(frame, camera, ObjectState.NONE, true);
                            }
                            return 0;
                        },
                        SIDE * CELL,
                        SIDE * CELL)
                .join();
    }

    @Test
    void aStrokeLooksAsIfTheWholeMapWereDrawnAgain() {
        GameModule module = ModuleReader.empty("Strokes");
        GameMap map = GameMap.blank("Hall", SIDE, SIDE, Ref.to("grass"))
                .withAmbient(Rgb.of(0.3, 0.3, 0.4))
                .with(Schema.read(MapLight.class, "{\"id\": \"lamp\", \"at\": \"6,6\"}"));
        List<String> terrains = List.of("rock", "lava", "flagstones", "deep-water", "grass", "mud");
        Random random = new Random(1);
        for (int stroke = 0; stroke < 40; stroke++) {
            map = map.withTerrain(
                    List.of(new Square(random.nextInt(SIDE), random.nextInt(SIDE))),
                    Ref.to(terrains.get(random.nextInt(terrains.size()))));
            assertThat(Arrays.mismatch(picture(module, map, false), picture(module, map, true)))
                    .as("After stroke %d", stroke)
                    .isEqualTo(-1);
        }
    }
}
