package delvekit.runtime.draw;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Cuts one scale of a picture into pieces as its rows arrive, and passes them on, halved, to the next. */
final class PictureCutter {
    private final PictureCache pictureCache;
    private final int level;
    private final int width;
    private final int height;
    private final int[] band;
    private final @Nullable PictureCutter smaller;
    private int rowsTaken;

    PictureCutter(PictureCache pictureCache, int level, int width, int height) {
        this.pictureCache = pictureCache;
        this.level = level;
        this.width = width;
        this.height = height;
        band = new int[width * Math.min(height, PictureCache.SIDE)];
        smaller = Math.max(width, height) == 1
                ? null
                : new PictureCutter(pictureCache, level + 1, (width + 1) / 2, (height + 1) / 2);
    }

    /** @param strip premultiplied */
    void take(BufferedImage strip) {
        int[] pixels = Rasters.pixels(strip);
        for (int top = 0; top < strip.getHeight(); top += PictureCache.SIDE) {
            int rows = Math.min(PictureCache.SIDE, strip.getHeight() - top);
            take(
                    rows == strip.getHeight() ? pixels : Arrays.copyOfRange(pixels, top * width, (top + rows) * width),
                    rows);
        }
    }

    private void take(int[] pixels, int rows) {
        System.arraycopy(pixels, 0, band, rowsTaken % PictureCache.SIDE * width, rows * width);
        rowsTaken += rows;
        if (rowsTaken % PictureCache.SIDE != 0 && rowsTaken < height) {
            return;
        }
        int filled = (rowsTaken - 1) % PictureCache.SIDE + 1;
        for (int left = 0; left < width; left += PictureCache.SIDE) {
            int columns = Math.min(PictureCache.SIDE, width - left);
            int[] piece = new int[columns * filled];
            for (int row = 0; row < filled; row++) {
                System.arraycopy(band, row * width + left, piece, row * columns, columns);
            }
            pictureCache.put(
                    PictureCache.name(level, left / PictureCache.SIDE, (rowsTaken - 1) / PictureCache.SIDE), piece);
        }
        if (smaller != null) {
            smaller.take(Rasters.halved(band, width, filled), (filled + 1) / 2);
        }
    }
}
