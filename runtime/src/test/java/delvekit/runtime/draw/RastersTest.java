package delvekit.runtime.draw;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import delvekit.model.content.Picture;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RastersTest {
    private static final int RED = 0xffff0000;

    private static Picture svg(String attributes, String content) {
        return new Picture(
                ("<svg xmlns='http://www.w3.org/2000/svg' " + attributes + ">" + content + "</svg>").getBytes(UTF_8));
    }

    /** Three pixels by two, red in the first that is stored, with an EXIF tag. */
    private static Picture photograph(int orientation) {
        byte[] png = Rasters.png(new int[] {RED, -1, -1, -1, -1, -1}, 3, 2).bytes();
        ByteBuffer chunk = ByteBuffer.allocate(30)
                .put("eXIfMM\0*".getBytes(UTF_8))
                .putInt(8)
                .putShort((short) 1)
                .putShort((short) 0x112)
                .putShort((short) 3)
                .putInt(1)
                .putInt(orientation << 16)
                .putInt(0);
        CRC32 sum = new CRC32();
        sum.update(chunk.array());
        return new Picture(ByteBuffer.allocate(png.length + 38)
                .put(png, 0, 33)
                .putInt(26)
                .put(chunk.array())
                .putInt((int) sum.getValue())
                .put(png, 33, png.length - 33)
                .array());
    }

    /** The EXIF standard names, for each code, the sides on which the first row and the first column belong. */
    @ParameterizedTest
    @CsvSource({"1,3,0,0", "2,3,2,0", "3,3,2,1", "4,3,0,1", "5,2,0,0", "6,2,1,0", "7,2,1,2", "8,2,0,2"})
    void aPhotographStandsUpright(int orientation, int width, int x, int y) {
        PicturePyramid upright = PicturePyramid.of(photograph(orientation));

        assertThat(upright.size()).isEqualTo(new Bitmaps.Size(width, 6 / width));
        assertThat(upright.region(0, x, y, 1, 1)).containsExactly(RED);
        assertThat(PicturePyramid.of(Orientation.ignored(photograph(orientation)))
                        .region(0, 0, 0, 3, 1))
                .containsExactly(RED, -1, -1);
    }

    @ParameterizedTest
    @CsvSource({"true,0", "true,1", "false,0", "false,1"})
    void aGreyIsTheGreyThatTheFileHolds(boolean alpha, int dataType) {
        ColorModel model = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY),
                alpha,
                false,
                alpha ? ColorModel.TRANSLUCENT : ColorModel.OPAQUE,
                dataType);
        BufferedImage grey = new BufferedImage(model, model.createCompatibleWritableRaster(1, 1), false, null);
        int scale = dataType == 0 ? 1 : 0x101;
        grey.getRaster().setPixel(0, 0, new int[] {0x40 * scale, 0xff * scale});

        assertThat(PicturePyramid.of(Rasters.png(grey)).region(0, 0, 0, 1, 1)).containsExactly(0xff404040);
    }

    @ParameterizedTest
    @ValueSource(strings = {"width='100%' height='100%'", "width='100%'", "", "height='auto'"})
    void aDrawingThatFillsItsFrameHasTheShapeOfItsViewBox(String size) {
        assertThat(Rasters.size(svg(size + " viewBox='0 0 300 100'", ""))).isEqualTo(new Bitmaps.Size(300, 100));
    }

    @Test
    void aDrawingOfManyShapesIsRead() {
        assertThat(Rasters.fault(svg("viewBox='0 0 9 9'", "<rect width='1' height='1'/>".repeat(5000))))
                .isEmpty();
    }

    static Stream<Arguments> unreadable() {
        byte[] png = Rasters.png(new Random(1).ints(64 * 64).toArray(), 64, 64).bytes();
        byte[] vast = png.clone();
        ByteBuffer.wrap(vast).putInt(16, 20_000).putInt(20, 20_000);
        return Stream.of(
                Arguments.of(
                        new Picture("version https://git-lfs.github.com/spec/v1\noid sha256:0\n".getBytes(UTF_8)),
                        "git lfs pull"),
                Arguments.of(new Picture(Arrays.copyOf(png, png.length / 2)), "cut short"),
                Arguments.of(new Picture(vast), "16,384"),
                Arguments.of(new Picture("\0\0\0 ftypavif".getBytes(UTF_8)), "AVIF"),
                Arguments.of(
                        svg(
                                "",
                                "<image href='data:image/png;base64,"
                                        + Base64.getEncoder().encodeToString(vast) + "'/>"),
                        "16,384"),
                Arguments.of(svg("viewBox='0 0 9 9'", "<pattern width='30000' height='30000'/>"), "16 times"));
    }

    @ParameterizedTest
    @MethodSource("unreadable")
    void aPictureThatCannotBeShownSaysWhy(Picture picture, String cause) {
        assertThat(Rasters.fault(picture)).get().asString().contains(cause);
    }
}
