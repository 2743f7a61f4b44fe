package delvekit.model.query;

import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.List;

/** The doors, props and other things that wait for a spell to strike them, and so can be aimed at as creatures are. */
public final class SpellBoundThings {
    private SpellBoundThings() {}

    public static List<MapObject> on(World world, List<Square> squares) {
        return world.ground().placement().awaitingSpells().stream()
                .filter(thing -> !Collections.disjoint(squaresOf(world, thing), squares))
                .toList();
    }

    /** A door is struck from either side. */
    public static List<Square> squaresOf(World world, MapObject thing) {
        return thing instanceof OnEdge on
                ? world.site().sidesOf(on)
                : MapGround.areaOf(world.module(), thing).squares();
    }
}
