package delvekit.runtime.draw;

import com.twelvemonkeys.imageio.metadata.Entry;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import com.twelvemonkeys.imageio.metadata.tiff.TIFFReader;
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream;
import delvekit.model.content.Picture;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.stream.ImageInputStream;

/**
 * How a photograph must be turned to stand upright, by its EXIF tag.
 *
 * @param swapped its rows are the upright picture's columns
 * @param flippedAcross after any swap
 */
public record Orientation(boolean swapped, boolean flippedAcross, boolean flippedDown) {
    static final Orientation UPRIGHT = new Orientation(false, false, false);

    /** What comes before the tags in a JPEG, a PNG and a WebP, and then their own first bytes. */
    private static final Pattern TAGS = Pattern.compile("(?s)(?:Exif\0\0|eXIf|EXIF....)(II\\*\0|MM\0\\*)");
    /** The tags are near one end of the file. */
    private static final int SEARCHED = 1 << 17;

    private static final Map<Picture, Optional<Picture>> AS_STORED = Collections.synchronizedMap(new WeakHashMap<>());

    static Orientation of(Picture picture) {
        int start = tagsAt(picture);
        if (start < 0) {
            return UPRIGHT;
        }
        try (ImageInputStream tags = new ByteArrayImageInputStream(part(picture, start))) {
            Entry tag = new TIFFReader().read(tags).getEntryById(TIFF.TAG_ORIENTATION);
            int code = tag != null && tag.getValue() instanceof Number number ? number.intValue() : 1;
            return new Orientation(
                    code >= 5 && code <= 8,
                    List.of(2, 3, 6, 7).contains(code),
                    List.of(3, 4, 7, 8).contains(code));
        } catch (IOException | RuntimeException damaged) {
            return UPRIGHT;
        }
    }

    /** The same pixels with no tag to turn them. */
    public static Picture ignored(Picture picture) {
        return AS_STORED
                .computeIfAbsent(
                        picture,
                        unused -> Optional.of(picture)
                                .filter(any -> !of(picture).equals(UPRIGHT))
                                .map(any -> {
                                    byte[] bytes = picture.bytes();

                                    int start = tagsAt(picture);
                                    ByteBuffer tags = ByteBuffer.wrap(bytes)
                                            .order(
                                                    bytes[start] == 'I'
                                                            ? ByteOrder.LITTLE_ENDIAN
                                                            : ByteOrder.BIG_ENDIAN);
                                    // A directory is a count, and then twelve bytes for each tag, of which the last
                                    // four are its value.
                                    int directory = start + tags.getInt(start + 4);
                                    for (int i = 0; i < tags.getShort(directory); i++) {
                                        if (tags.getShort(directory + 2 + 12 * i) == TIFF.TAG_ORIENTATION) {
                                            tags.putShort(directory + 10 + 12 * i, (short) 1);
                                        }
                                    }
                                    return new Picture(bytes);
                                }))
                .orElse(picture);
    }

    private static int tagsAt(Picture picture) {
        for (int from : List.of(0, Math.max(0, picture.size() - SEARCHED))) {
            Matcher tags = TAGS.matcher(new String(part(picture, from), StandardCharsets.ISO_8859_1));
            if (tags.find()) {
                return from + tags.start(1);
            }
        }
        return -1;
    }

    private static byte[] part(Picture picture, int from) {
        ByteBuffer bytes = picture.view();
        byte[] part = new byte[Math.min(SEARCHED, bytes.limit() - from)];
        bytes.get(from, part);
        return part;
    }

    Bitmaps.Size turned(Bitmaps.Size size) {
        return swapped ? new Bitmaps.Size(/* width= */ size.height(), /* height= */ size.width()) : size;
    }

    /** Where the file keeps some rows of the upright picture. */
    Rectangle stored(Bitmaps.Size upright, int top, int rows) {
        int first = flippedDown ? upright.height() - top - rows : top;
        return swapped
                ? new Rectangle(first, 0, rows, upright.width())
                : new Rectangle(0, first, upright.width(), rows);
    }

    /** From a part of the picture as it is stored to the same part upright, which has this size. */
    AffineTransform onto(int width, int height) {
        AffineTransform turn = new AffineTransform(
                flippedAcross ? -1 : 1,
                0,
                0,
                flippedDown ? -1 : 1,
                flippedAcross ? width : 0,
                flippedDown ? height : 0);
        if (swapped) {
            turn.concatenate(new AffineTransform(0, 1, 1, 0, 0, 0));
        }
        return turn;
    }
}
