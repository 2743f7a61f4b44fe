package delvekit.model.state;

import delvekit.model.core.Layer;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.schema.Range;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * What the party's stay has left on a map.
 *
 * @param explored 1 on each square that has been seen
 */
@RecordBuilder
public record MapTraces(Layer<Integer> explored, List<LootPile> piles, List<Stain> stains)
        implements MapTracesBuilder.With {
    public static final MapTraces NONE = new MapTraces(Layer.blank(), List.of(), List.of());

    /** @param spattered left by an overkill */
    public record Stain(
            @Default("0,0") Square at,
            @Default("1") @Range(min = 1, max = 16) int size,
            boolean spattered) {}

    public boolean isExplored(Square square) {
        return explored.get(square.x(), square.y()) != null;
    }
}
