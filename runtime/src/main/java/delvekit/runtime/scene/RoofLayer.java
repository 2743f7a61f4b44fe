package delvekit.runtime.scene;

import static java.util.Objects.requireNonNull;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.core.Rgb;
import delvekit.model.core.Threads;
import delvekit.model.floorplan.Patch;
import delvekit.model.floorplan.Roofing;
import delvekit.model.grid.Area;
import delvekit.model.grid.Segment;
import delvekit.model.module.GameModule;
import delvekit.model.module.ObjectIndex;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.Ink;
import delvekit.runtime.draw.Sprites;
import delvekit.runtime.gl.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** Draws roofs, and keeps their pictures. */
public final class RoofLayer {
    /** In squares. They cover the walls. */
    private static final double EAVES = 0.24;

    private static final long KEPT_PIXELS = 12L << 20;
    private static final double MOST_PIXELS = 1 << 20;
    private static final Rgb REMEMBERED = new Rgb(0x666c7e);

    /** Pixels to a square of the picture that is shown until the sharp one is ready. */
    private static final int COARSE = 8;

    private static final ExecutorService PAINTER = Threads.background("roofs");

    private record Key(Roofing roofing, List<Segment> notches, int perSquare) {}

    private final Map<Key, Texture> textures = new HashMap<>();
    private final Map<Key, CompletableFuture<int[]>> painting = new HashMap<>();

    private RoofLayer() {}

    /** Says whether they are all sharp; if not, a later frame will have them so. */
    public static boolean draw(
            Frame frame, Camera camera, GameModule module, GameMap map, List<Roofing> roofs, FogLayer fog) {
        RoofLayer layer = frame.graphics().shared(RoofLayer.class, RoofLayer::new);
        if (layer.textures.values().stream()
                        .mapToLong(texture -> (long) texture.width() * texture.height())
                        .sum()
                > KEPT_PIXELS) {
            layer.textures.values().forEach(Texture::delete);
            layer.textures.clear();
        }
        // While a room is dragged, each of its places asks for a picture that is never shown.
        if (!layer.painting.isEmpty()) {
            layer.painting
                    .entrySet()
                    .removeIf(each -> !roofs.contains(each.getKey().roofing())
                            && (each.getValue().cancel(false) || each.getValue().isDone()));
        }
        boolean sharp = true;
        for (Roofing roofing : roofs) {
            Area area = roofing.patch().bounds().grown(1);
            if (area.overlaps(camera.visible()) && area.squares().stream().anyMatch(fog::knows)) {
                List<Segment> notches = ObjectIndex.of(module, map).near(area).stream()
                        .filter(InWall.class::isInstance)
                        .map(InWall.class::cast)
                        .filter(opening -> roofing.patch().rim().stream()
                                .anyMatch(rim -> rim.distanceTo(opening.middle()) < EAVES))
                        .map(opening -> new Segment(opening.from(), opening.to()))
                        .toList();
                int perSquare = (int) Math.max(
                        1,
                        Math.min(
                                camera.zoom() * frame.scale() > 30 ? 48 : 24,
                                Math.sqrt(MOST_PIXELS / area.width() / area.height())));
                Key key = new Key(roofing, notches, perSquare);
                Sprites sprites = frame.sprites().use(layer.texture(key, area));
                sharp &= layer.textures.containsKey(key);
                Rgb light = area.squares().stream().anyMatch(fog::sees)
                        ? map.ambient()
                        : Rgb.of(
                                map.ambient().red() * REMEMBERED.red(),
                                map.ambient().green() * REMEMBERED.green(),
                                map.ambient().blue() * REMEMBERED.blue());
                sprites.draw(
                        camera.box(area).moved(camera.zoom() * 0.14, camera.zoom() * 0.14), 0, Ink.BLACK.faded(0.3), 0);
                sprites.draw(camera.box(area), 0, Ink.of(light), 0);
                sprites.flush();
            }
        }
        return sharp;
    }

    private Texture texture(Key key, Area area) {
        if (!textures.containsKey(key)
                && painting.computeIfAbsent(
                                key, unused -> CompletableFuture.supplyAsync(() -> pixels(key, area), PAINTER))
                        .isDone()) {
            textures.put(
                    key,
                    Texture.of(
                            area.width() * key.perSquare(),
                            area.height() * key.perSquare(),
                            requireNonNull(painting.remove(key)).join()));
        }
        return textures.computeIfAbsent(
                textures.containsKey(key)
                        ? key
                        : new Key(key.roofing(), key.notches(), Math.min(COARSE, key.perSquare())),
                coarse -> Texture.of(
                        area.width() * coarse.perSquare(), area.height() * coarse.perSquare(), pixels(coarse, area)));
    }

    private static int[] pixels(Key key, Area area) {
        Patch eaves = new Patch(BufferOp.bufferOp(
                key.roofing().patch().shape(),
                EAVES,
                new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 2)));
        return new RoofPicture(eaves, key.roofing().roof(), key.notches()).pixels(area, key.perSquare());
    }
}
