package delvekit.model.rules;

import delvekit.model.content.Flag;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a creature can go: through its friends, past enemies only if it can overrun them, and round harmful ground if it can. */
public final class Ways {
    private static final int SIZES_APART_TO_SLIP_BY = 3;

    private Ways() {}

    /** Every route within a budget that keeps off harmful ground. */
    public static Routes safe(World world, Actor actor, int budget) {
        return search(world, actor, budget, true, square -> false);
    }

    /** The best route to a square that {@code goal} accepts and where there is room to stop. */
    public static Optional<Routes.Route> to(World world, Actor actor, int budget, Predicate<Square> goal) {
        // Outside a fight the party makes room for whoever leads it.
        boolean leading = world.battle().isEmpty() && actor.isHero();
        Predicate<Square> end = square -> goal.test(square) && (leading || world.hasRoom(actor, square));
        return Stream.of(true, false)
                .flatMap(careful -> search(world, actor, budget, careful, end)
                        .all()
                        .reduce((first, last) -> last)
                        .filter(route -> end.test(route.end()))
                        .stream())
                .findFirst();
    }

    static Routes search(World world, Actor actor, int budget, boolean careful, Predicate<Square> goal) {
        Gait gait = new Gait(world, actor);
        Map<Square, Integer> tolls = new HashMap<>();
        // One that already stands in harm's way has to cross more of it to get out.
        int hazard = gait.isHazardous(actor.area()) ? 1 : 0;
        for (Actor other : world.standing()) {
            int larger = other.sheet().size().compareTo(actor.sheet().size());
            if (!other.sidesWith(actor) && !other.isHelpless() && Math.abs(larger) < SIZES_APART_TO_SLIP_BY) {
                int toll = larger <= 0 && actor.flagged(Flag.OVERRUNS) ? 2 : 0;
                other.area().squares().forEach(square -> tolls.put(square, toll));
            }
        }
        return Routes.search(
                gait,
                actor.area(),
                budget,
                area -> {
                    int worst = 1;
                    for (Square square : area.squares()) {
                        int toll = tolls.getOrDefault(square, 1);
                        if (toll == 0) {
                            return 0;
                        }
                        worst = Math.max(worst, toll);
                    }
                    return careful && gait.isHazardous(area) ? hazard * worst : worst;
                },
                goal);
    }

    /** The straight, open run of at least ten feet that ends where a charge can strike. */
    public static Optional<List<Square>> charge(World world, Actor actor, Actor target) {
        Gait gait = new Gait(world, actor);
        int furthest = 2 * gait.speed();
        int reach = Math.max(1, Threats.reach(actor) / Square.FEET);
        return target.area().grown(reach + actor.area().width() - 1).squares().stream()
                .filter(end -> actor.at().feetTo(end) >= 2 * Square.FEET
                        && actor.at().feetTo(end) <= furthest
                        && world.hasRoom(actor, end)
                        && Threats.melee(world, actor, end, target.area()).isPresent())
                .sorted(Comparator.comparingDouble(end -> Math.hypot(
                        end.x() - actor.at().x(), end.y() - actor.at().y())))
                .limit(3)
                .map(actor.at()::lineTo)
                .filter(line -> Threats.melee(world, actor, line.get(line.size() - 2), target.area())
                                .isEmpty()
                        && IntStream.range(1, line.size())
                                .allMatch(i -> isOpenStep(gait, actor, line.get(i - 1), line.get(i))
                                        && world.hasRoom(actor, line.get(i))
                                        && !gait.isHazardous(actor.areaAt(line.get(i)))))
                .findFirst()
                .map(line -> line.subList(1, line.size()));
    }

    /** Whether two squares are neighbours, and the step between them is at full speed. */
    static boolean isOpenStep(Gait gait, Actor actor, Square from, Square to) {
        Square step = to.plus(-from.x(), -from.y());
        int cost = Square.STEPS.contains(step) ? Routes.stepCost(gait, actor.areaAt(to), step) : 0;
        return cost == 2 || cost == 3;
    }
}
