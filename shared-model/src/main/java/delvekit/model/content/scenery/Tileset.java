package delvekit.model.content.scenery;

import delvekit.model.content.Named;
import delvekit.model.content.Picture;
import delvekit.model.core.Limits;
import delvekit.model.core.Ref;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** A picture cut into numbered tiles, row by row; or a collection of tiles that each have a picture of their own. */
@RecordBuilder
public record Tileset(
        String name,
        Ref<Picture> picture,

        @Doc(unit = "pixels") @Default("32") @Range(min = 1, max = Limits.PICTURE_SIDE)
        int tileWidth,

        @Doc(unit = "pixels") @Default("32") @Range(min = 1, max = Limits.PICTURE_SIDE)
        int tileHeight,

        @Doc(unit = "pixels", value = "Around the whole sheet.") @Range(min = 0, max = Limits.PICTURE_SIDE)
        int margin,

        @Doc(unit = "pixels", value = "Between tiles.") @Range(min = 0, max = Limits.PICTURE_SIDE)
        int spacing,

        @Doc(label = "On the map", style = Doc.Style.FOLDED) Fit fit,
        @Doc(style = Doc.Style.HIDDEN) List<Special> specials)
        implements Named, TilesetBuilder.With {

    /** A tile larger than a square stands on the square's bottom left corner. */
    public record Fit(
            @Doc(value = "Pixels to a square. 0 makes a tile fill one.") @Range(min = 0, max = Limits.PICTURE_SIDE)
            int squareWidth,

            @Range(min = 0, max = Limits.PICTURE_SIDE) int squareHeight,

            @Range(min = -Limits.PICTURE_SIDE, max = Limits.PICTURE_SIDE)
            int shiftRight,

            @Range(min = -Limits.PICTURE_SIDE, max = Limits.PICTURE_SIDE)
            int shiftDown) {}

    /** A tile that blocks its square, is animated, or is a part of a picture of its own. */
    @RecordBuilder
    public record Special(
            @Range(min = 0, max = 999_999_999) int number,
            boolean blocks,
            List<Frame> frames,
            Ref<Picture> picture,
            @Range(min = 0, max = Limits.PICTURE_SIDE) int x,
            @Range(min = 0, max = Limits.PICTURE_SIDE) int y,
            @Range(min = 0, max = Limits.PICTURE_SIDE) int width,
            @Range(min = 0, max = Limits.PICTURE_SIDE) int height)
            implements TilesetSpecialBuilder.With {}

    public record Frame(
            @Range(min = 0, max = 999_999_999) int tile,

            @Default("100") @Range(min = 1, max = Frame.LONGEST)
            int millis) {
        public static final int LONGEST = 3_600_000;
    }

    public int squareWidth() {
        return fit.squareWidth() > 0 ? fit.squareWidth() : tileWidth;
    }

    public int squareHeight() {
        return fit.squareHeight() > 0 ? fit.squareHeight() : tileHeight;
    }

    public int columns(int pictureWidth) {
        return Math.max(0, (pictureWidth - margin + spacing) / (tileWidth + spacing));
    }

    public int rows(int pictureHeight) {
        return Math.max(0, (pictureHeight - margin + spacing) / (tileHeight + spacing));
    }
}
