package delvekit.model.content.map;

import delvekit.model.content.Picture;
import delvekit.model.content.scenery.Tile;
import delvekit.model.core.Layer;
import delvekit.model.core.Ref;
import delvekit.model.core.Rgb;
import delvekit.model.schema.Default;
import delvekit.model.schema.Doc;
import delvekit.model.schema.Range;
import delvekit.model.schema.Required;
import delvekit.model.schema.Schema;
import io.soabase.recordbuilder.core.RecordBuilder;

/** One layer of an author's own art on a map. Lengths are in squares. */
public sealed interface ArtLayer permits ArtLayer.Tiles, ArtLayer.Backdrop, ArtLayer.Decals {
    int FAR = 100_000;

    String id();

    String name();

    boolean hidden();

    double opacity();

    Rgb tint();

    default ArtLayer hiding(boolean hidden) {
        return Schema.with(this, "hidden", hidden);
    }

    @RecordBuilder
    record Tiles(
            @Doc(style = Doc.Style.MINTED) String id,
            String name,
            @Doc(style = Doc.Style.HIDDEN) boolean hidden,

            @Default("1") @Range(min = 0, max = 1, step = 0.1)
            double opacity,

            @Default("#ffffff") Rgb tint,

            @Doc(label = "Shift right", unit = "squares") @Range(min = -FAR, max = FAR, step = 0.1)
            double x,

            @Doc(label = "Shift down", unit = "squares") @Range(min = -FAR, max = FAR, step = 0.1)
            double y,

            @Doc("Matters only where large tiles overlap.") Order order,
            @Doc(style = Doc.Style.HIDDEN) Layer<Tile> tiles)
            implements ArtLayer, ArtLayerTilesBuilder.With {
        public enum Order {
            RIGHT_DOWN,
            RIGHT_UP,
            LEFT_DOWN,
            LEFT_UP
        }
    }

    /** @param upright format 1 drew a photograph as it is stored, not as its camera was held, and walls were painted to match */
    @RecordBuilder
    record Backdrop(
            @Doc(style = Doc.Style.MINTED) String id,
            String name,
            @Doc(style = Doc.Style.HIDDEN) boolean hidden,

            @Default("1") @Range(min = 0, max = 1, step = 0.1)
            double opacity,

            @Default("#ffffff") Rgb tint,
            @Required Ref<Picture> picture,

            @Doc(label = "Left", unit = "squares") @Range(min = -FAR, max = FAR, step = 0.05)
            double x,

            @Doc(label = "Top", unit = "squares") @Range(min = -FAR, max = FAR, step = 0.05)
            double y,

            @Doc(unit = "squares") @Default("10") @Range(min = Backdrop.SMALLEST, max = FAR, step = 0.05)
            double width,

            @Doc(unit = "squares") @Default("10") @Range(min = Backdrop.SMALLEST, max = FAR, step = 0.05)
            double height,

            boolean repeatsAcross,
            boolean repeatsDown,
            @Doc(style = Doc.Style.HIDDEN) boolean upright)
            implements ArtLayer, ArtLayerBackdropBuilder.With {
        public static final double SMALLEST = 0.1;
    }

    /** Where the markers' decals that name it are drawn. */
    record Decals(
            @Doc(style = Doc.Style.MINTED) String id,
            String name,
            @Doc(style = Doc.Style.HIDDEN) boolean hidden,

            @Default("1") @Range(min = 0, max = 1, step = 0.1)
            double opacity,

            @Default("#ffffff") Rgb tint)
            implements ArtLayer {}
}
