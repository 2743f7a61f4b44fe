package delvekit.model.query;

import delvekit.model.content.magic.Zone;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Ground;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.world.World;
import java.util.Set;
import java.util.stream.Collectors;

/** The squares that something reaches which flows from a square and round corners, as a fireball does. */
final class Spread {
    private Spread() {}

    static Set<Square> from(World world, Square origin, int feet) {
        MapGround ground = world.ground();
        Ground air = new Ground() {
            @Override
            public int cost(Square square) {
                return !world.map().bounds().contains(square)
                                || ground.blocksSight(square)
                                || world.isBarred(square, Zone.Barrier.SPELLS)
                        ? 0
                        : 1;
            }

            @Override
            public boolean blocksSight(Square square) {
                return ground.blocksSight(square);
            }

            @Override
            public boolean blocksMovement(Edge edge) {
                return ground.blocksMissiles(edge);
            }

            @Override
            public boolean blocksSight(Edge edge) {
                return ground.blocksSight(edge);
            }

            @Override
            public int elevation(Square square) {
                return 0;
            }
        };
        return Routes.search(air, Area.of(origin, 1), Routes.halves(feet), place -> 1, square -> false)
                .all()
                .map(Routes.Route::end)
                .collect(Collectors.toSet());
    }
}
