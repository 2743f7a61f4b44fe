package delvekit.runtime.window;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapMarker;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.map.Trap;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.draw.View;
import delvekit.runtime.scene.MapScene;
import delvekit.runtime.scene.Token;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.ForkJoinPool;

/** A whole map as one picture. */
public final class MapPicture {
    /** It is drawn in pieces of this many pixels, since a framebuffer's size is limited. */
    private static final int PIECE = 1024;

    private static final int MOST_PREPARED = 100;

    private MapPicture() {}

    /** Reads the drawings of a map's props on another core, while the ground is drawn. */
    private static void prepare(GameModule module, GameMap map) {
        ForkJoinPool.commonPool()
                .execute(() -> map.all(PlacedProp.class).stream()
                        .map(PlacedProp::prop)
                        .distinct()
                        .limit(MOST_PREPARED)
                        .flatMap(
                                prop -> module
                                        .find(Kind.PROP, prop)
                                        .flatMap(found -> module.find(Kind.PICTURE, found.picture()))
                                        .stream())
                        .forEach(Rasters::size));
    }

    /** @param plain art only, with no grid, light, creatures or markers, and clear where there is no ground */
    public static BufferedImage of(GameModule module, GameMap map, int cell, boolean plain) {
        if ((long) Math.max(map.width(), map.height()) * cell > Limits.PICTURE_SIDE) {
            throw new BadInput("The picture would be past the limit of " + Limits.PICTURE_SIDE
                    + " pixels a side. Use a smaller --cell.");
        }
        GameMap art = plain
                ? map.withThings(Lists.without(
                        map.things(),
                        thing -> (thing instanceof MapExit exit && exit.look() == MapExit.Look.ARROW)
                                || thing instanceof PlacedCreature
                                || thing instanceof MapMarker
                                || thing instanceof Trap
                                || (map.unseenWalls() && thing instanceof Door)))
                : map;
        prepare(module, art);
        MapScene scene = new MapScene(module, art, plain);
        List<Token> tokens = Token.placedOn(module, art, art.bounds());
        BufferedImage image =
                new BufferedImage(map.width() * cell, map.height() * cell, BufferedImage.TYPE_INT_ARGB_PRE);
        for (int y = 0; y < image.getHeight(); y += PIECE) {
            for (int x = 0; x < image.getWidth(); x += PIECE) {
                int width = Math.min(PIECE, image.getWidth() - x);
                int height = Math.min(PIECE, image.getHeight() - y);
                Camera camera = new Camera((x + width / 2.0) / cell, (y + height / 2.0) / cell, cell, width, height);
                image.getRaster()
                        .setDataElements(
                                x,
                                y,
                                width,
                                height,
                                RenderThread.snapshot(
                                                frame -> {
                                                    scene.print(frame, camera);
                                                    frame.vectors(pen ->
                                                            tokens.forEach(token -> token.draw(pen, camera, false)));
                                                    return View.IDLE;
                                                },
                                                width,
                                                height)
                                        .join());
            }
        }
        return image;
    }
}
