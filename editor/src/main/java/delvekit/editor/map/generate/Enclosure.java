package delvekit.editor.map.generate;

import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The squares of one room, however it was built. */
public final class Enclosure {
    /** More is taken for the open air. */
    public static final int MOST_SQUARES = 1200;

    private Enclosure() {}

    /** Out from a square, as far as walls, doors, openings and rock. Empty if there is no end to it. */
    public static Set<Square> around(MapGround ground, Square seed, Area within) {
        List<Square> found = new ArrayList<>();
        Set<Square> seen = new LinkedHashSet<>();
        if (within.contains(seed) && !ground.blocksSight(seed)) {
            found.add(seed);
            seen.add(seed);
        }
        for (int i = 0; i < found.size() && found.size() <= MOST_SQUARES; i++) {
            for (Square step : Square.SIDES) {
                Square next = found.get(i).plus(step);
                Edge edge = Edge.between(found.get(i), next);
                if (within.contains(next)
                        && !ground.blocksSight(next)
                        && ground.wall(edge) == null
                        && !ground.hasOpening(edge)
                        && seen.add(next)) {
                    found.add(next);
                }
            }
        }
        return found.size() > MOST_SQUARES ? Set.of() : seen;
    }
}
