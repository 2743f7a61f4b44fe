package delvekit.runtime.draw;

import com.twelvemonkeys.imageio.util.ProgressListenerBase;
import delvekit.model.content.Picture;
import delvekit.model.core.BadInput;
import delvekit.model.core.Limits;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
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

    private Bitmaps() {}

    /** From the header alone; empty for what is not a bitmap. Throws {@link BadInput} for one that is damaged or too large. */
    public static Optional<Size> size(Picture picture) {
        return with(picture, reader -> {
            Size size = new Size(reader.getWidth(0), reader.getHeight(0));
            if (size.longest() > Limits.PICTURE_SIDE) {
                throw new BadInput("The picture is " + size.width() + " by " + size.height()
                        + " pixels, past the limit of 16,384 a side.");
            }
            return size;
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

    /** Hands over the whole picture as strips, from the top. Throws {@link BadInput} if it is damaged. */
    static void read(Picture picture, Size size, Consumer<BufferedImage> strips, DoubleConsumer progress) {
        int rows = PIXELS_A_PASS / size.width() / Pieces.SIDE * Pieces.SIDE;
        for (int top = 0; top < size.height(); top += rows) {
            Rectangle strip = new Rectangle(0, top, size.width(), Math.min(rows, size.height() - top));
            with(picture, reader -> {
                        ImageReadParam part = reader.getDefaultReadParam();
                        part.setSourceRegion(strip.height == size.height() ? null : strip);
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
                    .ifPresent(strips);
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
