package delvekit.model.query;

import delvekit.model.content.Flag;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Where a creature can go: through its friends, past enemies only if it can overrun them, and round harmful ground if it can. */
public final class Pathfinding {
    private static final int SIZES_APART_TO_SLIP_BY = 3;

    private Pathfinding() {}

    /** Every route within a budget that keeps off harmful ground. */
    public static Routes safe(World world, Actor actor, int budget) {
        return search(world, actor, budget, true, square -> false);
    }

    /** The best route to a square that {@code goal} accepts and where there is room to stop. */
    public static Optional<Routes.Route> to(World world, Actor actor, int budget, Predicate<Square> goal) {
        Predicate<Square> end = square -> goal.test(square) && mayStop(world, actor, square);
        MovementCosts movementCosts = new MovementCosts(world, actor);
        ToIntFunction<Area> careful = tolls(world, actor, movementCosts, true);
        boolean[] shunned = {false};
        Routes.Route way = Routes.search(
                        movementCosts,
                        actor.wholeAreaAt(actor.at()),
                        budget,
                        area -> {
                            int toll = careful.applyAsInt(area);
                            shunned[0] |= toll == 0 && movementCosts.isHazardous(actor.areaAt(area.corner()));
                            return toll;
                        },
                        end)
                .last();
        // With no harmful ground in the way, a second search would only go over the same squares.
        return Optional.of(
                        end.test(way.end()) || !shunned[0]
                                ? way
                                : search(world, actor, budget, false, end).last())
                .filter(route -> end.test(route.end()));
    }

    /** The same for one square. */
    public static Optional<Routes.Route> toSquare(World world, Actor actor, int budget, Square goal) {
        return !mayStop(world, actor, goal)
                ? Optional.empty()
                : way(world, actor, budget, true, goal).or(() -> way(world, actor, budget, false, goal));
    }

    /** Outside a fight the party makes room for whoever leads it. */
    private static boolean mayStop(World world, Actor actor, Square square) {
        return (world.battle().isEmpty() && actor.isHero()) || Occupancy.hasRoom(world, actor, square);
    }

    /** Whether or not there is room at its end. */
    public static Optional<Routes.Route> way(World world, Actor actor, int budget, boolean careful, Square goal) {
        MovementCosts movementCosts = new MovementCosts(world, actor);
        return Routes.towards(
                movementCosts,
                actor.wholeAreaAt(actor.at()),
                budget,
                tolls(world, actor, movementCosts, careful),
                goal::equals,
                Area.of(goal, 1));
    }

    public static boolean isHazardous(World world, Actor actor) {
        return isHazardous(world, actor, actor.at());
    }

    public static boolean isHazardous(World world, Actor actor, Square square) {
        return new MovementCosts(world, actor).isHazardous(actor.areaAt(square));
    }

    public static Routes search(World world, Actor actor, int budget, boolean careful, Predicate<Square> goal) {
        MovementCosts movementCosts = new MovementCosts(world, actor);

        return Routes.search(
                movementCosts,
                actor.wholeAreaAt(actor.at()),
                budget,
                tolls(world, actor, movementCosts, careful),
                goal);
    }

    private static ToIntFunction<Area> tolls(World world, Actor actor, MovementCosts movementCosts, boolean careful) {
        // One that already stands in harm's way has to cross more of it to get out.
        int hazard = movementCosts.isHazardous(actor.area()) ? 1 : 0;
        return whole -> {
            Area area = whole.width() == 1 ? whole : actor.areaAt(whole.corner());
            int toll = movementCosts.burrows() ? 1 : toll(world, actor, area);
            return careful && movementCosts.isHazardous(area) ? hazard * toll : toll;
        };
    }

    /** What those in a place multiply its cost by; 0 where one of them bars it. */
    private static int toll(World world, Actor actor, Area area) {
        int toll = 1;
        List<Actor> there = world.actorsIn(area);
        for (int i = 0; i < there.size() && toll > 0; i++) {
            Actor other = there.get(i);
            int larger = other.sheet().size().compareTo(actor.sheet().size());
            if (other.isStanding()
                    && !other.sidesWith(actor)
                    && !other.isHelpless()
                    && Math.abs(larger) < SIZES_APART_TO_SLIP_BY) {
                toll = larger <= 0 && actor.flagged(Flag.OVERRUNS) ? 2 : 0;
            }
        }
        return toll;
    }

    /** The straight, open run of at least ten feet that ends where a charge can strike. */
    public static Optional<List<Square>> charge(World world, Actor actor, Actor target) {
        MovementCosts movementCosts = new MovementCosts(world, actor);
        int furthest = 2 * movementCosts.speed();
        int reach = Math.max(1, Threats.reach(actor) / Square.FEET);
        Square start = actor.at();
        if ((actor.area().stepsTo(target.area()) - reach) * Square.FEET > furthest) {
            return Optional.empty();
        }
        return target.area().grown(reach + actor.area().width() - 1).squares().stream()
                .filter(end -> start.feetTo(end) >= 2 * Square.FEET && start.feetTo(end) <= furthest)
                .sorted(Comparator.comparingInt(end ->
                        (end.x() - start.x()) * (end.x() - start.x()) + (end.y() - start.y()) * (end.y() - start.y())))
                .filter(end -> Threats.melee(world, actor, end, target.area()).isPresent()
                        && Occupancy.hasRoom(world, actor, end))
                .limit(3)
                .map(actor.at()::lineTo)
                .filter(line -> Threats.melee(world, actor, line.get(line.size() - 2), target.area())
                                .isEmpty()
                        && IntStream.range(1, line.size())
                                .allMatch(i -> isOpenStep(movementCosts, actor, line.get(i - 1), line.get(i))
                                        && Occupancy.hasRoom(world, actor, line.get(i))
                                        && !movementCosts.isHazardous(actor.areaAt(line.get(i)))))
                .findFirst()
                .map(line -> line.subList(1, line.size()));
    }

    /** Whether two squares are neighbours, and the step between them is at full speed. */
    public static boolean isOpenStep(MovementCosts movementCosts, Actor actor, Square from, Square to) {
        Square step = to.plus(-from.x(), -from.y());
        int cost = Square.STEPS.contains(step) ? Routes.stepCost(movementCosts, actor.wholeAreaAt(to), step) : 0;
        return cost == 2 || cost == 3;
    }
}
