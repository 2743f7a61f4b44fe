package delvekit.model.grid;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cheapest way from one place to each square within a distance, with diagonals at 5, 10, 5 feet. */
public final class Routes {
    /**
     * A way to a square.
     *
     * @param halves the cost in half squares; a diagonal is three, which rounds down to the 5-10-5 rule
     */
    public record Route(Square end, int halves, @Nullable Route before) {
        /** The squares entered, in order. */
        public List<Square> steps() {
            Deque<Square> steps = new ArrayDeque<>();
            for (Route route = this; route.before != null; route = route.before) {
                steps.addFirst(route.end);
            }
            return List.copyOf(steps);
        }
    }

    /** A search gives up after this many squares, so that a click on a huge map still answers at once. */
    private static final int MOST_SQUARES = 20_000;

    private final Map<Square, Route> found = new LinkedHashMap<>();

    private Routes() {}

    public static int feet(int halves) {
        return halves / 2 * Square.FEET;
    }

    /** The most half squares that a number of feet pays for. */
    public static int halves(int feet) {
        return feet / Square.FEET * 2 + 1;
    }

    /**
     * Searches outwards, until the budget is spent or a goal is met.
     *
     * @param toll what entering a place multiplies the cost by; 0 bars it, as an enemy's square does
     */
    public static Routes search(
            Ground ground, Area mover, int budgetHalves, ToIntFunction<Area> toll, Predicate<Square> goal) {
        Routes routes = new Routes();
        Map<Square, Integer> best = new HashMap<>();
        PriorityQueue<Route> open = new PriorityQueue<>(Comparator.comparingInt(Route::halves)
                .thenComparingInt(route -> route.end().y())
                .thenComparingInt(route -> route.end().x()));
        open.add(new Route(mover.corner(), 0, null));
        while (!open.isEmpty() && routes.found.size() < MOST_SQUARES) {
            Route route = open.remove();
            if (routes.found.putIfAbsent(route.end(), route) != null) {
                continue;
            }
            if (goal.test(route.end())) {
                break;
            }
            for (Square step : Square.STEPS) {
                Area there = Area.of(route.end().plus(step), mover.width());
                int cost = routes.found.containsKey(there.corner()) ? 0 : stepCost(ground, there, step);
                cost *= cost == 0 ? 0 : toll.applyAsInt(there);
                int total = route.halves() + cost;
                if (cost > 0 && total <= budgetHalves && total < best.getOrDefault(there.corner(), Integer.MAX_VALUE)) {
                    best.put(there.corner(), total);
                    open.add(new Route(there.corner(), total, route));
                }
            }
        }
        return routes;
    }

    /** In half squares, or 0 when the step cannot be taken. */
    public static int stepCost(Ground ground, Area there, Square step) {
        int worst = 0;
        for (Square square : there.squares()) {
            if (!ground.allowsStep(square.plus(-step.x(), -step.y()), square)) {
                return 0;
            }
            worst = Math.max(worst, ground.cost(square));
        }
        return there.width() > 1 && !ground.fits(there) ? 0 : worst * (step.x() != 0 && step.y() != 0 ? 3 : 2);
    }

    public Optional<Route> to(Square square) {
        return Optional.ofNullable(found.get(square));
    }

    /** Every route, cheapest first. */
    public Stream<Route> all() {
        return found.values().stream();
    }
}
