package delvekit.model.query;

import delvekit.model.core.Lists;
import delvekit.model.floorplan.Roofing;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.world.World;
import java.util.List;

/** Which roofs hide what is under them. */
public final class Roofs {
    private Roofs() {}

    /** A roof is off while a hero is under it or looks in from beside it, and while anyone in the fight is under it. */
    public static List<Roofing> standing(World world) {
        MapGround ground = world.ground().toTheEye();
        return Lists.without(
                ground.floorplan().roofs(),
                roof -> world.fighters().stream().anyMatch(fighter -> covers(world, roof, fighter.at()))
                        || world.heroes().stream()
                                .anyMatch(hero -> !hero.isDead()
                                        && hero.area().grown(1).squares().stream()
                                                .anyMatch(square -> covers(world, roof, square)
                                                        && Sight.between(ground, hero.area(), Area.of(square, 1)))));
    }

    public static boolean covers(World world, Roofing roof, Square square) {
        return roof.patch().bounds().contains(square)
                && roof.patch().holds(world.ground().floorplan().anchor(square));
    }
}
