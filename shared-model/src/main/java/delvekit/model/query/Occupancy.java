package delvekit.model.query;

import delvekit.model.content.scenery.Terrain;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.world.Actor;
import delvekit.model.world.World;

/** Whether a creature has room on a square: the ground under it, and whoever else is there. */
public final class Occupancy {
    private Occupancy() {}

    /** Whether a creature could stop on a square. */
    public static boolean hasRoom(World world, Actor actor, Square corner) {
        return !isCrowded(world, actor, corner) && fits(world, actor, corner);
    }

    /** Whether the ground there would bear it. */
    public static boolean fits(World world, Actor actor, Square corner) {
        Area area = actor.areaAt(corner);
        return world.ground().fits(area)
                || (CurrentSituation.flies(actor) && new MovementCosts(world, actor).fits(area));
    }

    /** On an overland map the heroes share a square. In a fight the fallen take no room, or one could block a passage. */
    public static boolean isCrowded(World world, Actor actor, Square corner) {
        Area area = actor.areaAt(corner);
        boolean fighting = world.battle().isPresent();
        boolean together = actor.isHero() && !fighting && world.isOverland();
        for (Actor other : world.actors()) {
            if (!other.equals(actor)
                    && other.isPresent()
                    && other.area().overlaps(area)
                    && !(together && other.isHero())
                    && !(fighting && (actor.isDown() || other.isDown()))) {
                return true;
            }
        }
        return false;
    }

    public static boolean isOverGap(World world, Area area) {
        return area.squares().stream()
                .allMatch(square -> world.ground().terrain(square).footing() == Terrain.Footing.GAP);
    }
}
