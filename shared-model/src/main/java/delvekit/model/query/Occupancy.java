package delvekit.model.query;

import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.function.Predicate;

/** Whether a creature has room on a square: the ground under it, and whoever else is there. */
public final class Occupancy {
    private Occupancy() {}

    /** Whether a creature could stop on a square. */
    public static boolean hasRoom(World world, Actor actor, Square corner) {
        return !isCrowded(world, actor, corner) && fits(world, actor, corner);
    }

    /** Whether the ground there would bear it. It stops in a squeeze only where it could not stand whole on those squares. */
    public static boolean fits(World world, Actor actor, Square corner) {
        Area area = actor.areaAt(corner);
        Predicate<Area> bears = place -> world.ground().fits(place)
                || (CurrentSituation.flies(actor) && new MovementCosts(world, actor).allowsHovering(place));
        int spare = actor.cachedStats().squares() - area.width();
        return bears.test(area)
                && (spare == 0
                        || Area.of(corner.plus(-spare, -spare), spare + 1).squares().stream()
                                .map(actor::wholeAreaAt)
                                .noneMatch(bears));
    }

    /** On an overland map the heroes share a square. In a fight the fallen take no room, or one could block a passage. */
    public static boolean isCrowded(World world, Actor actor, Square corner) {
        Area area = actor.areaAt(corner);
        boolean fighting = world.battle().isPresent();
        boolean together = actor.travelsWithParty() && !fighting && world.isOverland();
        for (Actor other : world.actorsIn(area)) {
            if (!other.equals(actor)
                    && other.isPresent()
                    && !(together && other.travelsWithParty())
                    && !(fighting && (actor.isDown() || other.isDown()))) {
                return true;
            }
        }
        return false;
    }

    public static boolean isOverGap(World world, Area area) {
        return Lists.all(
                area.squares(), square -> world.ground().terrain(square).footing() == Terrain.Footing.GAP);
    }
}
