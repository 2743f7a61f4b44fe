package delvekit.model.rules.exploration;

import delvekit.model.core.Lists;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Pathfinding;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.placement.Mechanisms;
import delvekit.model.state.Marching;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Keeps the heroes together as their leader walks. */
public final class Following {
    /** How much further than the leader a follower will walk, in half squares. */
    private static final int DETOUR = 120;

    private Following() {}

    /** Each follower goes to the free square nearest the leader that it can walk to, favouring the leader's trail. The helpless are carried. */
    static void follow(Resolution resolution, Actor leader, List<Square> trail) {
        World world = resolution.world();
        Marching marching = world.progress().expedition().marching();
        List<Actor> followers = world.party().stream()
                .filter(hero -> !hero.equals(leader))
                .sorted(Comparator.comparingInt(hero -> marching.rank(hero.id())))
                .toList();

        if (world.isOverland()) {
            followers.forEach(hero -> hero.moveTo(leader.at()));
            return;
        }
        Set<Square> taken = new HashSet<>(leader.area().squares());

        Routes near = Pathfinding.search(
                world, leader, Routes.halves(Displacement.NEARBY * 2 * Square.FEET), true, square -> false);
        for (Actor hero : Lists.without(
                followers,
                each -> marching.formation() != Marching.Formation.TOGETHER
                        && !each.owner().equals(Optional.of(leader.id())))) {
            // With an order set, each walks behind the one before it.
            boolean inFile = !marching.order().isEmpty() && trail.size() > followers.indexOf(hero) + 1;
            Square behind = trail.get(Math.max(0, trail.size() - (inFile ? followers.indexOf(hero) + 2 : 3)));
            Optional<Square> spot = near.all()
                    .filter(route -> world.ground().fits(hero.areaAt(route.end()))
                            && Occupancy.fits(world, hero, route.end())
                            && !world.ground().placement().hasExit(route.end())
                            && !Mechanisms.hasPlate(world, route.end())
                            && Collections.disjoint(
                                    taken, hero.areaAt(route.end()).squares()))
                    .min(Comparator.comparingInt((Routes.Route route) -> (inFile ? 0 : route.halves() * 2)
                                    + route.end().feetTo(behind))
                            .thenComparingInt(route -> route.end().feetTo(hero.at())))
                    .map(Routes.Route::end);
            spot.flatMap(end -> Pathfinding.way(world, hero, trail.size() * 6 + DETOUR, true, end))
                    .filter(route -> route.halves() > 0)
                    .ifPresent(route -> {
                        hero.moveTo(route.end());
                        resolution.emit(new Event.Moved(hero.id(), route.steps()));
                    });
            taken.addAll(hero.area().squares());
        }
        followers.stream()
                .filter(hero -> !Occupancy.hasRoom(world, hero, hero.at()))
                .forEach(hero -> Displacement.stepAside(world, hero, hero.at()));
    }
}
