package delvekit.runtime.scene;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A whole map in a few pixels. It takes one sample for each, so that its cost does not grow with the map, and needs no OpenGL. */
public record MapOverview(int width, int height, IntBuffer pixels) {
    private static final Rgb WALL = new Rgb(0xf0ead8);

    public static MapOverview of(GameModule module, GameMap map, int longest) {
        double perPixel = Math.max(map.width(), map.height()) / (double) longest;
        int width = (int) Math.max(1, Math.round(map.width() / perPixel));
        int height = (int) Math.max(1, Math.round(map.height() / perPixel));
        MapGround ground = new MapGround(module, map, door -> false);
        ArtLayout artLayout = new ArtLayout(module, map);
        Map<Square, List<ArtPiece>> laid = new HashMap<>();
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            double x = (i % width + 0.5) * perPixel;
            double y = (Math.floorDiv(i, width) + 0.5) * perPixel;
            Square square = map.bounds().nearestTo(Square.containing(x, y));
            Terrain terrain = ground.terrain(square);
            Rgb color = terrain.equals(MapGround.NOTHING)
                    ? MapScene.BEYOND
                    : terrain.footing() == Terrain.Footing.SOLID ? terrain.shade() : terrain.color();
            if (!map.layers().isEmpty() && (map.unseenTerrain() || map.terrain().get(square.x(), square.y()) == null)) {
                for (ArtPiece art : laid.computeIfAbsent(
                        square,
                        unused -> artLayout.on(Area.of(square, 1), 0, true).art())) {
                    color = art.place().contains(x, y) ? over(color, art, x, y, perPixel) : color;
                }
            }
            boolean wall = !map.unseenWalls()
                    && perPixel < 1
                    && ((x - square.x() < perPixel && ground.blocksMovement(new Edge(square, Edge.Border.WEST)))
                            || (y - square.y() < perPixel
                                    && ground.blocksMovement(new Edge(square, Edge.Border.NORTH))));
            pixels[i] = 0xff000000 | (wall ? WALL : color).value();
        }
        return new MapOverview(width, height, IntBuffer.wrap(pixels));
    }

    private static Rgb over(Rgb under, ArtPiece art, double x, double y, double perPixel) {
        double across = art.part().width() / art.place().width();
        int level = art.tile().isPresent() ? 0 : art.picture().levelFor(perPixel * across);
        int pixel = art.picture()
                .region(
                        level,
                        (int) (art.part().x() + (x - art.place().x()) * across) >> level,
                        (int) (art.part().y()
                                        + (y - art.place().y())
                                                * art.part().height()
                                                / art.place().height())
                                >> level,
                        1,
                        1)[0];
        return under.mix(
                new Rgb(pixel & 0xffffff), (pixel >>> 24) / 255.0 * art.tint().alpha());
    }
}
