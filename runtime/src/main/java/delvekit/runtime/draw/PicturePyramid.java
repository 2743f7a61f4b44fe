package delvekit.runtime.draw;

import delvekit.model.content.Picture;
import delvekit.model.core.BadInput;
import delvekit.model.core.Threads;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;

/**
 * A picture in pieces at every halving of its size, so that any part can be had at any scale without holding the whole. A large
 * one is cut in the background, once, and cached on disk. It needs no OpenGL.
 */
public final class PicturePyramid {
    /** A picture of more pixels than this takes long enough to decode that a frame should not wait for it. */
    private static final int SMALL = 2 << 20;

    static final int MISSING = 0xff6b4a7a;
    private static final Map<Picture, PicturePyramid> KNOWN = new WeakHashMap<>();
    private static final ExecutorService CUTTING = Threads.background("pictures");

    private final Bitmaps.Size size;
    private final PictureCache pictureCache;
    /** Why it cannot be shown, or nothing, once it has been cut. */
    private final CompletableFuture<Optional<String>> fault = new CompletableFuture<>();

    private volatile double progress;
    private volatile boolean lost;

    private PicturePyramid(Bitmaps.Size size, PictureCache pictureCache) {
        this.size = size;
        this.pictureCache = pictureCache;
    }

    public static PicturePyramid of(Picture picture) {
        synchronized (KNOWN) {
            return KNOWN.compute(picture, (unused, known) -> known == null || known.lost ? begin(picture) : known);
        }
    }

    private static PicturePyramid begin(Picture picture) {
        try {
            Optional<Bitmaps.Size> bitmap = Bitmaps.size(picture);
            if (bitmap.isEmpty()) {
                BufferedImage drawing = Rasters.ofDrawing(picture);
                PicturePyramid drawn = new PicturePyramid(
                        new Bitmaps.Size(drawing.getWidth(), drawing.getHeight()), PictureCache.inMemory());
                drawn.cut(cutter -> cutter.take(drawing));
                return drawn;
            }
            boolean large = bitmap.get().width() * bitmap.get().height() > SMALL;
            PicturePyramid made =
                    new PicturePyramid(bitmap.get(), large ? PictureCache.cached(picture) : PictureCache.inMemory());
            Runnable work = () ->
                    made.cut(cutter -> Bitmaps.read(picture, made.size, cutter::take, share -> made.progress = share));
            if (made.pictureCache.isWhole()) {
                made.fault.complete(Optional.empty());
            } else if (large) {
                CUTTING.execute(work);
            } else {
                work.run();
            }
            return made;
        } catch (BadInput bad) {
            PicturePyramid broken =
                    new PicturePyramid(new Bitmaps.Size(PictureCache.SIDE, PictureCache.SIDE), PictureCache.inMemory());
            broken.fault.complete(Optional.of(bad.getMessage()));
            return broken;
        }
    }

    private void cut(Consumer<PictureCutter> feed) {
        try {
            feed.accept(new PictureCutter(pictureCache, 0, size.width(), size.height()));
            pictureCache.finish();
            fault.complete(Optional.empty());
        } catch (BadInput bad) {
            fault.complete(Optional.of(bad.getMessage()));
        } finally {
            fault.complete(Optional.of("There is not enough memory to read the picture."));
        }
    }

    public Bitmaps.Size size() {
        return size;
    }

    public boolean isReady() {
        return fault.isDone();
    }

    /** From 0 to 1. */
    public double progress() {
        return progress;
    }

    /** Waits until it is cut, and says why it cannot be shown if it cannot. */
    public Optional<String> fault() {
        return fault.join();
    }

    /** The smallest scale that still has a pixel for each of so many of the picture's own. */
    public int levelFor(double pixels) {
        return 31 - Integer.numberOfLeadingZeros((int) Math.max(1, Math.min(size.longest(), pixels + 1e-6)));
    }

    public Bitmaps.Size size(int level) {
        return new Bitmaps.Size(((size.width() - 1) >> level) + 1, ((size.height() - 1) >> level) + 1);
    }

    /** Premultiplied ARGB, once it is ready. What lies outside the picture is clear, and what cannot be read is purple. */
    public int[] region(int level, int x, int y, int width, int height) {
        int[] pixels = new int[width * height];
        Bitmaps.Size whole = size(level);
        int right = Math.min(whole.width(), x + width);
        int bottom = Math.min(whole.height(), y + height);
        for (int top = Math.max(0, y) / PictureCache.SIDE * PictureCache.SIDE; top < bottom; top += PictureCache.SIDE) {
            for (int left = Math.max(0, x) / PictureCache.SIDE * PictureCache.SIDE;
                    left < right;
                    left += PictureCache.SIDE) {
                int stride = Math.min(PictureCache.SIDE, whole.width() - left);
                int from = Math.max(left, x);
                int length = Math.min(right, left + stride) - from;
                Optional<int[]> piece = fault().isPresent()
                        ? Optional.empty()
                        : pictureCache.get(PictureCache.name(level, left / PictureCache.SIDE, top / PictureCache.SIDE));
                if (piece.isEmpty() && fault().isEmpty()) {
                    lost = true;
                }
                for (int row = Math.max(top, y); row < Math.min(bottom, top + PictureCache.SIDE) && length > 0; row++) {
                    int into = (row - y) * width + from - x;
                    if (piece.isPresent()) {
                        System.arraycopy(piece.get(), (row - top) * stride + from - left, pixels, into, length);
                    } else {
                        Arrays.fill(pixels, into, into + length, MISSING);
                    }
                }
            }
        }
        return pixels;
    }
}
