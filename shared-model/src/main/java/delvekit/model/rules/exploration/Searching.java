package delvekit.model.rules.exploration;

import delvekit.model.content.Skill;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.grid.Area;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.module.ObjectIndex;
import delvekit.model.query.PartySkills;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Restaging;
import delvekit.model.world.Actor;
import delvekit.model.world.MapSite;
import delvekit.model.world.World;
import java.util.List;
import java.util.stream.Stream;

/** Finds traps and secret doors. */
public final class Searching {
    /** In feet. */
    private static final int SEARCHED = 10;

    private final Resolution resolution;
    private final World world;

    public Searching(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
    }

    /**
     * Looks for what is hidden near a hero, with the party's best skill, and says whether anything was found.
     *
     * @param taken what stands in for the d20: 10 in passing, and 20 for a careful search
     */
    public boolean search(Actor hero, int taken) {
        List<MapObject> hidden =
                ObjectIndex.of(world.module(), world.site().authored())
                        .near(hero.area().grown(SEARCHED / Square.FEET))
                        .stream()
                        .filter(thing -> world.site().isHidden(thing) && world.holds(thing.when()))
                        .filter(thing -> (thing instanceof OnEdge on
                                        ? world.site().sidesOf(on).stream()
                                        : Stream.of(MapGround.areaOf(world.module(), thing)
                                                .nearestTo(hero.at())))
                                .map(square -> Area.of(square, 1))
                                .anyMatch(place -> hero.area().feetTo(place) <= SEARCHED
                                        && Sight.between(world.ground(), hero.area(), place)))
                        .toList();
        boolean any = false;
        for (MapObject thing : hidden) {
            Actor expert = PartySkills.best(world, Skill.Use.SEARCHING);
            if (taken + PartySkills.skill(world, expert, Skill.Use.SEARCHING).total()
                    >= MapSite.difficultyToFind(thing)) {
                Restaging.reveal(resolution, expert, thing);
                any = true;
            }
        }
        return any;
    }
}
