package delvekit.runtime.draw;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import delvekit.model.content.Picture;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.ComponentSampleModel;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes PNG, JPEG and WebP files. */
public final class Bitmaps {
    /** A larger picture is read in several passes, so that the largest allowed fits in memory. */
    private static final int PIXELS_A_PASS = 64 << 20;

    public record Size(int width, int height) {
        public int longest() {
            return Math.max(width, height);
        }
    }

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    static {
        // With a toolkit of its own, AWT would fight GLFW and JavaFX for the display.
        System.setProperty("java.awt.headless", "true");
    }

    private Bitmaps() {}

    /** Upright, from the header alone; empty for what is not a bitmap. Throws {@link BadInput} for one that is damaged or too large. */
    public static Optional<Size> size(Picture picture) {
        return with(picture, reader -> {
            Size size = new Size(reader.getWidth(0), reader.getHeight(0));
            if (size.longest() > Limits.PICTURE_SIDE) {
                throw new BadInput("The picture is " + size.width() + " by " + size.height()
                        + " pixels, past the limit of 16,384 a side.");
            }
            return Orientation.of(picture).turned(size);
        });
    }

    /** The ending that its file should have, whatever it came with. */
    public static String extension(Picture picture) {
        return "."
                + with(picture, ImageReader::getFormatName)
                        .orElse("svg")
                        .toLowerCase(Locale.ROOT)
                        .replace("jpeg", "jpg");
    }

    /** Hands over the whole picture upright, as premultiplied strips, from the top. Throws {@link BadInput} if it is damaged. */
    static void read(Picture picture, Size size, Consumer<BufferedImage> strips, DoubleConsumer progress) {
        int rows = PIXELS_A_PASS / size.width() / PictureCache.SIDE * PictureCache.SIDE;
        Orientation orientation = Orientation.of(picture);
        for (int top = 0; top < size.height(); top += rows) {
            Rectangle strip = new Rectangle(0, top, size.width(), Math.min(rows, size.height() - top));
            with(picture, reader -> {
                        ImageReadParam part = reader.getDefaultReadParam();
                        part.setSourceRegion(
                                strip.height == size.height() ? null : orientation.stored(size, strip.y, strip.height));
                        List<String> complaints = new ArrayList<>();
                        reader.addIIOReadWarningListener((source, warning) -> complaints.add(warning));
                        reader.addIIOReadProgressListener(new ProgressListenerBase() {
                            @Override
                            public void imageProgress(ImageReader source, float percent) {
                                progress.accept((strip.y + strip.height * percent / 100.0) / size.height());
                            }
                        });
                        BufferedImage image = reader.read(0, part);
                        // The JPEG reader only warns of a file that is cut short, and fills the rest with grey.
                        if (complaints.stream()
                                .anyMatch(warning -> warning.matches("(?is).*(truncated|premature end).*"))) {
                            throw new EOFException();
                        }
                        return image;
                    })
                    .ifPresent(image ->
                            handOver(inColour(image), orientation.onto(strip.width, strip.height), strip, strips));
        }
    }

    private static void handOver(
            BufferedImage stored, AffineTransform turn, Rectangle strip, Consumer<BufferedImage> strips) {
        for (int top = 0; top < strip.height; top += PictureCache.SIDE) {
            BufferedImage slice = new BufferedImage(
                    strip.width, Math.min(PictureCache.SIDE, strip.height - top), BufferedImage.TYPE_INT_ARGB_PRE);
            Graphics2D canvas = slice.createGraphics();
            canvas.translate(0, -top);
            canvas.transform(turn);
            // Only the part that lands on the slice, since Java converts all that it is given.

            Rectangle part = inverse(turn)
                    .createTransformedShape(new Rectangle(0, top, slice.getWidth(), slice.getHeight()))
                    .getBounds();
            canvas.drawImage(stored.getSubimage(part.x, part.y, part.width, part.height), part.x, part.y, null);
            canvas.dispose();
            strips.accept(slice);
        }
    }

    private static AffineTransform inverse(AffineTransform turn) {
        try {
            return turn.createInverse();
        } catch (NoninvertibleTransformException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Java takes a file's greys for linear light, and would brighten them. Here each is its red, green and blue. */
    private static BufferedImage inColour(BufferedImage image) {
        ColorModel grey = image.getColorModel();
        if (grey.getColorSpace().getType() != ColorSpace.TYPE_GRAY
                || image.getType() == BufferedImage.TYPE_BYTE_GRAY
                || !(image.getSampleModel() instanceof ComponentSampleModel)) {
            return image;
        }
        return new BufferedImage(
                new ComponentColorModel(
                        ColorSpace.getInstance(ColorSpace.CS_sRGB),
                        grey.hasAlpha(),
                        grey.isAlphaPremultiplied(),
                        grey.getTransparency(),
                        grey.getTransferType()),
                image.getRaster()
                        .createWritableChild(
                                0,
                                0,
                                image.getWidth(),
                                image.getHeight(),
                                0,
                                0,
                                grey.hasAlpha() ? new int[] {0, 0, 0, 1} : new int[3]),
                grey.isAlphaPremultiplied(),
                null);
    }

    /** Whether a file ends as its format says that it must, which tells of a download cut short without decoding it. */
    static boolean isWhole(Picture picture) {
        ByteBuffer bytes = picture.view();
        try {
            return switch (extension(picture)) {
                case ".png" -> hasEveryChunk(bytes);
                case ".jpg" -> bytes.getShort(bytes.limit() - 2) == (short) 0xffd9;
                case ".webp" -> bytes.order(ByteOrder.LITTLE_ENDIAN).getInt(4) == bytes.limit() - 8;
                default -> false;
            };
        } catch (IndexOutOfBoundsException cutShort) {
            return false;
        }
    }

    /** A chunk is its length, its name, its content and a checksum. */
    private static boolean hasEveryChunk(ByteBuffer png) {
        for (int at = 8; ; at += png.getInt(at) + 12) {
            CRC32 sum = new CRC32();
            sum.update(png.slice(at + 4, png.getInt(at) + 4));
            if (png.getInt(at) < 0 || (int) sum.getValue() != png.getInt(at + 8 + png.getInt(at))) {
                return false;
            }
            if (UTF_8.decode(png.slice(at + 4, 4)).toString().equals("IEND")) {
                return true;
            }
        }
    }

    private static <T> Optional<T> with(Picture picture, Reading<T> reading) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(picture.open())) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                return Optional.empty();
            }
            ImageReader reader = readers.next();
            reader.setInput(in, true, true);
            try {
                return Optional.of(reading.from(reader));
            } finally {
                reader.dispose();
            }
        } catch (BadInput refused) {
            throw refused;
        } catch (IOException | RuntimeException unreadable) {
            throw new BadInput("The picture is damaged or cut short.");
        }
    }
}
