package delvekit.runtime.scene;

import delvekit.model.content.Picture;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Rgb;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import java.util.List;

/**
 * All that decides the look of one chunk. Equal plans share a texture, so an edit, or its undo, bakes only what it
 * changed.
 *
 * @param under the ground beneath the art
 * @param terrains row by row over the area and its margin, as are the heights
 */
record ChunkPlan(
        Area area,
        Terrain under,
        List<ArtPiece> art,
        List<Terrain> terrains,
        List<Integer> heights,
        List<Section> walls,
        List<Furnishing> props,
        List<LightSource> lamps,
        Rgb ambient,
        boolean plain) {
    static final int SIDE = 4;
    /** Terrain this far away can still blend into the chunk, or light it. */
    static final int MARGIN = 3;

    record Section(Edge edge, Wall wall) {}

    record Furnishing(Area area, int turns, boolean mirrored, Prop prop, Picture picture) {}

    Terrain terrain(Square square) {
        return terrains.get(index(square));
    }

    int height(Square square) {
        return heights.get(index(square));
    }

    private int index(Square square) {
        return (square.y() - area.corner().y() + MARGIN) * (SIDE + 2 * MARGIN)
                + square.x()
                - area.corner().x()
                + MARGIN;
    }
}
