package delvekit.runtime.scene;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.InWall;
import delvekit.model.core.Rgb;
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
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;

/** Draws roofs, and keeps their pictures. */
public final class RoofLayer {
    /** In squares. They cover the walls. */
    private static final double EAVES = 0.24;

    private static final long KEPT_PIXELS = 12L << 20;
    private static final double MOST_PIXELS = 1 << 20;
    private static final Rgb REMEMBERED = new Rgb(0x666c7e);

    private record Key(Roofing roofing, List<Segment> notches, int perSquare) {}

    private final Map<Key, Texture> textures = new HashMap<>();

    private RoofLayer() {}

    public static void draw(
            Frame frame, Camera camera, GameModule module, GameMap map, List<Roofing> roofs, FogLayer fog) {
        RoofLayer layer = frame.graphics().shared(RoofLayer.class, RoofLayer::new);
        if (layer.textures.values().stream()
                        .mapToLong(texture -> (long) texture.width() * texture.height())
                        .sum()
                > KEPT_PIXELS) {
            layer.textures.values().forEach(Texture::delete);
            layer.textures.clear();
        }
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
                Sprites sprites = frame.sprites()
                        .use(layer.textures.computeIfAbsent(
                                new Key(roofing, notches, perSquare), key -> painted(key, area)));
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
    }

    private static Texture painted(Key key, Area area) {
        Patch eaves = new Patch(BufferOp.bufferOp(
                key.roofing().patch().shape(),
                EAVES,
                new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 2)));
        return Texture.of(
                area.width() * key.perSquare(),
                area.height() * key.perSquare(),
                new RoofPicture(eaves, key.roofing().roof(), key.notches()).pixels(area, key.perSquare()));
    }
}
