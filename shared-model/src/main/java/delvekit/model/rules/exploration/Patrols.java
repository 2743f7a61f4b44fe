package delvekit.model.rules.exploration;

import delvekit.model.content.Stance;
import delvekit.model.core.Lists;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Pathfinding;
import delvekit.model.rules.Event;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Outside a fight, a creature with a patrol takes a step for each of the party's: to each point in turn, and then home. */
final class Patrols {
    private static final int LONGEST_LEG_FEET = 300;
    /** A bystander waits while a hero in sight is this near, so that it can be talked to. */
    private static final int COURTESY_FEET = 30;

    private final World world;
    private final Map<String, List<Square>> walked = new LinkedHashMap<>();

    Patrols(World world) {
        this.world = world;
    }

    void step() {
        world.awake().stream()
                .filter(actor -> !actor.placed().patrol().isEmpty() && actor.canAct() && !waits(actor))
                .forEach(this::step);
    }

    private boolean waits(Actor actor) {
        return actor.stance() != Stance.HOSTILE
                && actor.placed().conversation().isSet()
                && world.heroes().stream()
                        .anyMatch(hero -> hero.area().feetTo(actor.area()) <= COURTESY_FEET && world.sees(actor, hero));
    }

    private void step(Actor actor) {
        List<Square> points = Lists.plus(actor.placed().patrol(), actor.placed().at());
        int leg = actor.tallies().get(Tally.Sort.PATROLLED) % points.size();
        List<Square> way = Pathfinding.to(world, actor, Routes.halves(LONGEST_LEG_FEET), points.get(leg)::equals)
                .map(Routes.Route::steps)
                .orElse(List.of());
        if (!way.isEmpty() && Occupancy.hasRoom(world, actor, way.get(0))) {
            actor.moveTo(way.get(0));
            walked.computeIfAbsent(actor.id(), unused -> new ArrayList<>()).add(way.get(0));
        }
        if (way.isEmpty() || actor.at().equals(points.get(leg))) {
            actor.tallies().set(Tally.Sort.PATROLLED, "", (leg + 1) % points.size());
        }
    }

    /** One event for each walker, so that they are shown moving together. */
    List<Event> events() {
        return walked.entrySet().stream()
                .<Event>map(each -> new Event.Moved(each.getKey(), List.copyOf(each.getValue())))
                .toList();
    }
}
