package delvekit.model.content.map;

import delvekit.model.content.scenery.Tile;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;

/**
 * A tile that lies free of the grid. Lengths are in squares, from the corner of its marker's square to its own centre.
 *
 * @param layer the id of the layer that it is drawn in
 * @param order its place among that layer's others
 * @param turn clockwise, in degrees
 */
public record Decal(
        @Default("missing:0") Tile tile,
        String layer,
        int order,
        @Range(min = -ArtLayer.FAR, max = ArtLayer.FAR) double x,
        @Range(min = -ArtLayer.FAR, max = ArtLayer.FAR) double y,
        @Range(min = 0, max = ArtLayer.FAR) double width,
        @Range(min = 0, max = ArtLayer.FAR) double height,
        double turn,
        @Default("1") @Range(min = 0, max = 1) double opacity) {}
