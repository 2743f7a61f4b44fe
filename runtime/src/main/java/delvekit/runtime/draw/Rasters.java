package delvekit.runtime.draw;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.view.ViewBox;
import com.pngencoder.PngEncoder;
import delvekit.model.content.Picture;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Optional;

/** Turns a module's pictures into pixels. It needs no OpenGL, so the editor's thumbnails use it too. */
public final class Rasters {
    private static final double LARGEST_DRAWING = 2048;
    private static final double SMALLEST_DRAWING = 8;
    /** Two channels of a pixel, with room to add them up. */
    private static final int PAIR = 0xff00ff;

    static {
        // With a toolkit of its own, AWT would fight GLFW and JavaFX for the display.
        System.setProperty("java.awt.headless", "true");
    }

    /** Painted maps come out hardly smaller at the slower levels. */
    private static final int PNG_COMPRESSION = 1;

    private Rasters() {}

    /** The picture stretched to a size, premultiplied. One that cannot be read gives a placeholder. */
    public static BufferedImage of(Picture picture, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        if (!paint(picture, canvas, width, height)) {
            canvas.setColor(new Color(PicturePyramid.MISSING));
            canvas.fillRect(0, 0, width, height);
            canvas.setColor(Color.WHITE);
            canvas.drawLine(0, 0, width, height);
            canvas.drawLine(width, 0, 0, height);
        }
        canvas.dispose();
        return image;
    }

    /** Without decoding it. One that cannot be read is a square. */
    public static Bitmaps.Size size(Picture picture) {
        try {
            return Bitmaps.size(picture).orElseGet(() -> sizeOf(SvgReader.read(picture), Limits.PICTURE_SIDE));
        } catch (BadInput damaged) {
            return new Bitmaps.Size(1, 1);
        }
    }

    /** An SVG at its own size, or near it. Throws {@link BadInput} for anything else. */
    static BufferedImage ofDrawing(Picture picture) {
        Bitmaps.Size size = sizeOf(SvgReader.read(picture), LARGEST_DRAWING);
        return of(picture, size.width(), size.height());
    }

    /** One that is measured in small units, such as squares, is enlarged so that its shape survives rounding. */
    private static Bitmaps.Size sizeOf(SVGDocument svg, double largest) {
        double longest = Math.max(svg.size().width, svg.size().height);
        double scale = longest < SMALLEST_DRAWING ? 64 : Math.min(1, largest / longest);
        return new Bitmaps.Size((int) Math.max(1, Math.round(svg.size().width * scale)), (int)
                Math.max(1, Math.round(svg.size().height * scale)));
    }

    /** Why a picture cannot be shown, found as cheaply as may be. */
    public static Optional<String> fault(Picture picture) {
        try {
            if (Bitmaps.size(picture).isEmpty()) {
                SvgReader.read(picture);
                return Optional.empty();
            }
            return Bitmaps.isWhole(picture)
                    ? Optional.empty()
                    : PicturePyramid.of(picture).fault();
        } catch (BadInput bad) {
            return Optional.of(bad.getMessage());
        }
    }

    /** Each pixel is the mean of four; an odd last row or column counts twice. */
    public static int[] halved(int[] pixels, int width, int height) {
        int columns = (width + 1) / 2;
        int[] half = new int[columns * ((height + 1) / 2)];
        for (int i = 0; i < half.length; i++) {
            int first = i / columns * 2 * width + i % columns * 2;
            int right = i % columns * 2 + 1 < width ? 1 : 0;
            int below = i / columns * 2 + 1 < height ? width : 0;
            for (int shift = 0; shift <= 8; shift += 8) {
                int sums = (pixels[first] >>> shift & PAIR)
                        + (pixels[first + right] >>> shift & PAIR)
                        + (pixels[first + below] >>> shift & PAIR)
                        + (pixels[first + below + right] >>> shift & PAIR);
                half[i] |= ((sums + 0x20002) >>> 2 & PAIR) << shift;
            }
        }
        return half;
    }

    public static BufferedImage image(int[] premultiplied, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        image.getRaster().setDataElements(0, 0, width, height, premultiplied);
        return image;
    }

    public static Picture png(int[] argb, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, height, argb, 0, width);
        return png(image);
    }

    public static Picture png(BufferedImage image) {
        return new Picture(new PngEncoder()
                .withBufferedImage(image)
                .withCompressionLevel(PNG_COMPRESSION)
                .toBytes());
    }

    public static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    private static boolean paint(Picture picture, Graphics2D canvas, int width, int height) {
        try {
            if (Bitmaps.size(picture).isEmpty()) {
                SVGDocument svg = SvgReader.read(picture);
                synchronized (svg) {
                    svg.render((Component) null, canvas, new ViewBox(width, height));
                }
                return true;
            }
            PicturePyramid scales = PicturePyramid.of(picture);
            int level = scales.levelFor(Math.min(
                    scales.size().width() / (double) width, scales.size().height() / (double) height));
            Bitmaps.Size size = scales.size(level);
            canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            return scales.fault().isEmpty()
                    && canvas.drawImage(
                            image(scales.region(level, 0, 0, size.width(), size.height()), size.width(), size.height()),
                            0,
                            0,
                            width,
                            height,
                            null);
        } catch (RuntimeException | OutOfMemoryError unreadable) {
            // A drawing can ask for one buffer larger than the memory, which leaves the rest of it unharmed.
            return false;
        }
    }
}
