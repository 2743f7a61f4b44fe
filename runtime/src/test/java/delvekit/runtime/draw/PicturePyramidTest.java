package delvekit.runtime.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PicturePyramidTest {
    private static int pixel(int x, int y) {
        return 0xff000000 | (x / 2 % 256) << 16 | (y / 2 % 256) << 8;
    }

    /** The second is large enough to be cut in the background and kept on disk. */
    @ParameterizedTest
    @CsvSource({"601, 515", "2101, 1031"})
    void aRegionAcrossPiecesHasThePicturesPixelsAtEachScale(int width, int height) {
        PicturePyramid pyramid = PicturePyramid.of(Rasters.png(
                IntStream.range(0, width * height)
                        .map(i -> pixel(i % width, i / width))
                        .toArray(),
                width,
                height));
        assertThat(pyramid.fault()).isEmpty();
        assertThat(pyramid.region(0, 250, 250, 20, 20))
                .isEqualTo(IntStream.range(0, 400)
                        .map(i -> pixel(250 + i % 20, 250 + i / 20))
                        .toArray());
        assertThat(pyramid.region(1, 250, 250, 8, 8))
                .isEqualTo(IntStream.range(0, 64)
                        .map(i -> pixel(500 + i % 8 * 2, 500 + i / 8 * 2))
                        .toArray());
        assertThat(pyramid.region(0, width - 1, height - 1, 2, 1)).containsExactly(pixel(width - 1, height - 1), 0);
    }
}
