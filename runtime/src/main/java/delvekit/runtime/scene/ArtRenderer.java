package delvekit.runtime.scene;

import delvekit.model.content.scenery.Tile;
import delvekit.runtime.draw.Box;
import delvekit.runtime.draw.Camera;
import delvekit.runtime.draw.Frame;
import delvekit.runtime.draw.PicturePyramid;
import delvekit.runtime.draw.Rasters;
import delvekit.runtime.gl.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws an author's art into a chunk, and keeps the textures of the tiles that it has used. */
final class ArtRenderer {
    private static final int KEPT_PIXELS = 4 << 20;

    private record Key(PicturePyramid picture, Box part, int halvings, Tile flips) {}

    private final Map<Key, Texture> tiles = new HashMap<>();
    private long pixels;

    void draw(Frame frame, Camera camera, List<ArtPiece> all) {
        if (pixels > KEPT_PIXELS) {
            tiles.values().forEach(Texture::delete);
            tiles.clear();
            pixels = 0;
        }
        for (ArtPiece art : all) {
            Box box = camera.around(
                    art.place().centreX(),
                    art.place().centreY(),
                    art.place().width(),
                    art.place().height());
            int level = art.picture()
                    .levelFor(Math.min(art.part().width(), art.part().height())
                            / Math.max(1, Math.min(box.width(), box.height())));
            if (art.tile().isPresent()) {
                Texture texture = tiles.computeIfAbsent(
                        new Key(art.picture(), art.part(), level, art.tile().get()), this::cut);
                frame.sprites().use(texture).draw(box, art.turn(), art.tint(), 0);
            } else {
                backdrop(frame, art, box, level);
            }
        }
        frame.sprites().flush();
    }

    /** A tile is shrunk by itself, since in a shrunken sheet its neighbours would bleed into it. */
    private Texture cut(Key key) {
        int width = (int) key.part().width();
        int height = (int) key.part().height();
        int[] source =
                key.picture().region(0, (int) key.part().x(), (int) key.part().y(), width, height);
        for (int i = 0; i < key.halvings(); i++) {
            source = Rasters.halved(source, width, height);
            width = (width + 1) / 2;
            height = (height + 1) / 2;
        }
        Tile flips = key.flips();
        int columns = flips.diagonal() ? height : width;
        int rows = flips.diagonal() ? width : height;
        int[] flipped = new int[source.length];
        for (int i = 0; i < flipped.length; i++) {
            int x = flips.horizontal() ? columns - 1 - i % columns : i % columns;
            int y = flips.vertical() ? rows - 1 - i / columns : i / columns;
            flipped[i] = source[flips.diagonal() ? x * width + y : y * width + x];
        }
        pixels += flipped.length;
        return Texture.of(columns, rows, flipped).crisp();
    }

    /** Only the part in the frame is fetched, with a pixel to spare so that chunks meet without a seam. */
    private static void backdrop(Frame frame, ArtPiece art, Box box, int level) {
        Box seen = box.within(new Box(0, 0, frame.width(), frame.height()));
        double across = art.part().width() / (1 << level) / box.width();
        double down = art.part().height() / (1 << level) / box.height();
        Box part = new Box(
                (seen.x() - box.x()) * across,
                (seen.y() - box.y()) * down,
                seen.width() * across,
                seen.height() * down);
        int left = (int) Math.max(0, part.x() - 1);
        int top = (int) Math.max(0, part.y() - 1);
        int width = (int) Math.max(1, Math.min(art.picture().size(level).width(), part.right() + 2) - left);
        int height = (int) Math.max(1, Math.min(art.picture().size(level).height(), part.bottom() + 2) - top);
        Texture texture = Texture.of(width, height, art.picture().region(level, left, top, width, height));
        frame.sprites()
                .use(texture)
                .part(
                        seen,
                        new Box(
                                (part.x() - left) / width,
                                (part.y() - top) / height,
                                part.width() / width,
                                part.height() / height),
                        0,
                        art.tint());
        frame.sprites().flush();
        texture.delete();
    }
}
