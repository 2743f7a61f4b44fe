package delvekit.model.rules;

import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Where a creature can walk: through its friends but not past anyone else, and round harmful ground if it can. */
public final class Ways {
    private Ways() {}

    /** Every route within a budget that keeps off harmful ground. */
    public static Routes safe(World world, Actor actor, int budget) {
        return search(world, actor, budget, area -> hazardous(world, area), square -> false);
    }

    /** The best route to a square that {@code goal} accepts and where there is room to stop. */
    public static Optional<Routes.Route> to(World world, Actor actor, int budget, Predicate<Square> goal) {
        // Outside a fight the party makes room for whoever leads it.
        boolean leading = world.battle().isEmpty() && actor.isHero();
        Predicate<Square> end = square -> goal.test(square) && (leading || world.hasRoom(actor, square));
        return Stream.<Predicate<Area>>of(area -> hazardous(world, area), area -> false)
                .flatMap(shunned -> search(world, actor, budget, shunned, end)
                        .all()
                        .reduce((first, last) -> last)
                        .filter(route -> end.test(route.end()))
                        .stream())
                .findFirst();
    }

    static Routes search(World world, Actor actor, int budget, Predicate<Area> shunned, Predicate<Square> goal) {
        List<Area> strangers = world.standing().stream()
                .filter(other -> other.side() != actor.side())
                .map(Actor::area)
                .toList();
        return Routes.search(
                world.ground(),
                actor.area(),
                budget,
                area -> shunned.test(area) || strangers.stream().anyMatch(area::overlaps),
                goal);
    }

    static boolean hazardous(World world, Area area) {
        return area.squares().stream()
                .anyMatch(square -> !world.ground().terrain(square).effects().isEmpty());
    }
}
