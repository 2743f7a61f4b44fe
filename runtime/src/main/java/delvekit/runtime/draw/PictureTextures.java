package delvekit.runtime.draw;

import delvekit.model.content.Picture;
import delvekit.runtime.gl.Texture;
import java.util.HashMap;
import java.util.Map;

/** Textures of a module's pictures, each drawn at about the size that it is shown. */
public final class PictureTextures {
    private record Key(Picture picture, int width, int height, boolean shadow) {}

    private static final int SMALLEST = 16;
    private static final int LARGEST = 1024;
    /** A shadow is a tiny copy stretched large, which blurs it for nothing. */
    private static final int SHADOW_PIXELS = 14;
    /** In squares. */
    public static final double SHADOW_MARGIN = 2.0 / SHADOW_PIXELS;

    private static final long KEPT_PIXELS = 24L << 20;

    private final Map<Key, Texture> textures = new HashMap<>();

    /** Called between frames, so that nothing about to be drawn is dropped. */
    public void trim() {
        if (textures.values().stream()
                        .mapToLong(texture -> (long) texture.width() * texture.height())
                        .sum()
                > KEPT_PIXELS) {
            textures.values().forEach(Texture::delete);
            textures.clear();
        }
    }

    public Texture of(Picture picture, double width, double height) {
        double fit = Math.min(LARGEST, Math.max(SMALLEST, Integer.highestOneBit((int) Math.max(width, height) - 1) * 2))
                / Math.max(width, height);
        return texture(new Key(
                picture,
                (int) Math.max(1, Math.round(width * fit)),
                (int) Math.max(1, Math.round(height * fit)),
                false));
    }

    /** The blurred outline of a picture that covers some squares, to be drawn {@link #SHADOW_MARGIN} larger each way. */
    public Texture shadowOf(Picture picture, int columns, int rows) {
        return texture(new Key(picture, columns * SHADOW_PIXELS, rows * SHADOW_PIXELS, true));
    }

    private Texture texture(Key key) {
        return textures.computeIfAbsent(key, unused -> {
            int[] pixels = Rasters.pixels(Rasters.of(key.picture(), key.width(), key.height()));
            return key.shadow()
                    ? blurred(pixels, key.width(), key.height())
                    : Texture.of(key.width(), key.height(), pixels);
        });
    }

    private static Texture blurred(int[] pixels, int width, int height) {
        int[] soft = new int[(width + 4) * (height + 4)];
        for (int i = 0; i < pixels.length; i++) {
            for (int near = 0; near < 9; near++) {
                soft[(i / width + 1 + near / 3) * (width + 4) + i % width + 1 + near % 3] +=
                        ((pixels[i] >>> 24) / 9) << 24;
            }
        }
        return Texture.of(width + 4, height + 4, soft);
    }
}
