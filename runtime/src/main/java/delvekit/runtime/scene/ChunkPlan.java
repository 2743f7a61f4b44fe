package delvekit.runtime.scene;

import delvekit.model.content.Picture;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.content.scenery.Prop;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.content.scenery.Wall;
import delvekit.model.core.Lists;
import delvekit.model.core.Rgb;
import delvekit.model.floorplan.Barrier;
import delvekit.model.floorplan.Patch;
import delvekit.model.floorplan.WallRun;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import java.util.List;
import java.util.Objects;

/**
 * All that decides the look of one chunk. Equal plans share a texture, so an edit, or its undo, bakes only what it
 * changed.
 *
 * @param under the ground beneath the art
 * @param terrains as they are painted, row by row over the area and its margin, as are the next two
 * @param tops with rooms and paths laid over those
 */
record ChunkPlan(
        Area area,
        Terrain under,
        List<ArtPiece> art,
        List<Terrain> terrains,
        List<Terrain> tops,
        List<Integer> heights,
        List<Paving> floors,
        Walls walls,
        List<Furnishing> props,
        List<LightSource> lamps,
        Rgb ambient,
        boolean plain) {
    static final int SIDE = 4;

    /** Terrain this far away can still blend into the chunk, or light it. */
    static final int MARGIN = 3;

    /** How far the look of the ground depends on one square. */
    private static final int SPREAD = 2;

    record Section(Edge edge, Wall wall) {}

    /** @param dividing the edges of the grid that no terrain spills over */
    record Walls(List<Section> sections, List<WallRun> runs, List<Barrier.Pierced> openings, List<Edge> dividing) {
        static final Walls NONE = new Walls(List.of(), List.of(), List.of(), List.of());
    }

    record Paving(Patch patch, Terrain terrain, boolean sharp, double grain) {}

    record Furnishing(PlacedProp placed, Prop prop, Picture picture) {}

    Terrain terrain(Square square) {
        return terrains.get(index(square));
    }

    Terrain top(Square square) {
        return tops.get(index(square));
    }

    int height(Square square) {
        return heights.get(index(square));
    }

    /** The squares that could look otherwise than in another plan of the same chunk, but for their light. */
    List<Square> changedSince(ChunkPlan old) {
        if (!(under.equals(old.under)
                        && art.equals(old.art)
                        && floors.equals(old.floors)
                        && walls.equals(old.walls)
                        && props.equals(old.props))
                || plain
                || old.plain) {
            return area.squares();
        }
        List<Square> edited = Lists.where(
                area.grown(MARGIN).squares(),
                square -> !terrain(square).equals(old.terrain(square))
                        || !top(square).equals(old.top(square))
                        || height(square) != old.height(square));
        return Lists.where(
                area.squares(),
                square ->
                        Lists.any(edited, each -> Area.of(each, 1).grown(SPREAD).contains(square)));
    }

    /** Every chunk in view is looked up after each edit, and a terrain's own hash goes through all its rules. */
    int quickHash() {
        int hash = Objects.hash(
                area, heights, lamps, ambient, props.size(), walls.sections().size(), art.size());
        for (Terrain top : tops) {
            hash = 31 * hash + top.name().hashCode();
        }
        return hash;
    }

    private int index(Square square) {
        return (square.y() - area.corner().y() + MARGIN) * (SIDE + 2 * MARGIN)
                + square.x()
                - area.corner().x()
                + MARGIN;
    }
}
