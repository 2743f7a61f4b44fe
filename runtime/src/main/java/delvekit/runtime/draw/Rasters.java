package delvekit.runtime.draw;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.view.ViewBox;
import delvekit.model.content.Picture;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Turns a module's pictures into pixels. It needs no OpenGL, so the editor's thumbnails use it too. */
public final class Rasters {
    static {
        // With a toolkit of its own, AWT would fight GLFW and JavaFX for the display.
        System.setProperty("java.awt.headless", "true");
    }

    private Rasters() {}

    /** The picture stretched to a size, premultiplied. One that cannot be read gives a placeholder. */
    public static BufferedImage of(Picture picture, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D canvas = image.createGraphics();
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        if (!paint(picture, canvas, width, height)) {
            canvas.setColor(new Color(0x6b4a7a));
            canvas.fillRect(0, 0, width, height);
            canvas.setColor(Color.WHITE);
            canvas.drawLine(0, 0, width, height);
            canvas.drawLine(width, 0, 0, height);
        }
        canvas.dispose();
        return image;
    }

    /** Of a PNG or JPEG, from its header alone. Throws {@link BadInput} for anything else, and past the limit. */
    public static int longestSide(Picture picture) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(picture.open())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new BadInput("This is not a PNG or JPEG picture.");
            }
            ImageReader reader = readers.next();
            reader.setInput(in);
            int side = Math.max(reader.getWidth(0), reader.getHeight(0));
            if (side > Limits.PICTURE_SIDE) {
                throw new BadInput("This picture is past the limit of 16,384 pixels a side.");
            }
            return side;
        } catch (IOException unreadable) {
            throw new BadInput("This picture is damaged: " + unreadable.getMessage());
        }
    }

    public static Picture png(int[] argb, int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, height, argb, 0, width);
        return png(image);
    }

    public static Picture png(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return new Picture(bytes.toByteArray());
    }

    public static int[] pixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    private static boolean paint(Picture picture, Graphics2D canvas, int width, int height) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(picture.open())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (readers.hasNext()) {
                ImageReader reader = readers.next();
                reader.setInput(in);
                return Math.max(reader.getWidth(0), reader.getHeight(0)) <= Limits.PICTURE_SIDE
                        && canvas.drawImage(
                                reader.read(0).getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING),
                                0,
                                0,
                                null);
            }
            SVGDocument svg = new SVGLoader()
                    .load(
                            picture.open(),
                            null,
                            LoaderContext.builder()
                                    .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                                    .build());
            if (svg != null) {
                svg.render((Component) null, canvas, new ViewBox(width, height));
            }
            return svg != null;
        } catch (IOException | RuntimeException unreadable) {
            return false;
        }
    }
}
