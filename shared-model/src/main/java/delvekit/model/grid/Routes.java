package delvekit.model.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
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
    /** A way to a square.
     * @param halves the cost in half squares; a diagonal is three, which rounds down to the 5-10-5 rule */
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

    /** What the search has learnt of one square, so that it asks the ground each thing once. */
    private static final class Place {
        final Square square;

        @Nullable
        Route best;

        boolean settled;
        int toll = -1;
        /** The cost of entering it by each of the four straight steps, plus one; 0 until it is known. */
        final int[] entries = new int[4];

        Place(Square square) {
            this.square = square;
        }
    }

    /** A search gives up after this many squares, so that a click on a huge map still answers at once. */
    public static final int MOST_SQUARES = 20_000;

    private static final int BLOCK = 16;
    private static final int FIRST_DETOUR = 3;

    private static final Comparator<Route> ORDER = (one, two) -> one.halves != two.halves
            ? Integer.compare(one.halves, two.halves)
            : one.end.y() != two.end.y()
                    ? Integer.compare(one.end.y(), two.end.y())
                    : Integer.compare(one.end.x(), two.end.x());

    private final List<Route> found = new ArrayList<>();
    private final Map<Square, @Nullable Place[]> blocks = new HashMap<>();
    private final Ground ground;
    private final int side;
    private @Nullable Place[] block = new Place[0];
    private int blockX = Integer.MIN_VALUE;
    private int blockY;

    /** Whether a larger budget might have gone further. */
    private boolean cutShort;

    private Routes(Ground ground, int side) {
        this.ground = ground;
        this.side = side;
    }

    public static int feet(int halves) {
        return halves / 2 * Square.FEET;
    }

    /** The most half squares that a number of feet pays for. */
    public static int halves(int feet) {
        return feet / Square.FEET * 2 + 1;
    }

    /** Searches outwards, until the budget is spent or a goal is met.
     * @param toll what entering a place multiplies the cost by; 0 bars it, as an enemy's square does */
    public static Routes search(
            Ground ground, Area mover, int budgetHalves, ToIntFunction<Area> toll, Predicate<Square> goal) {
        return search(ground, mover, budgetHalves, toll, goal, null);
    }

    /**
     * The very route that a {@link #search} would stop at, for goals that all lie in one area. It looks near the straight line first,
     * and further only if it has to.
     */
    public static Optional<Route> towards(
            Ground ground, Area mover, int budgetHalves, ToIntFunction<Area> toll, Predicate<Square> goal, Area goals) {
        for (long detour = FIRST_DETOUR; ; detour *= 5) {
            int bound = (int) Math.min(budgetHalves, least(mover.corner(), goals) + detour);
            Routes tried = search(ground, mover, bound, toll, goal, goals);
            if (goal.test(tried.last().end)) {
                return Optional.of(tried.last());
            } else if (bound == budgetHalves || !tried.cutShort || tried.found.size() >= MOST_SQUARES) {
                return Optional.empty();
            }
        }
    }

    /** What the way to an area would cost over open ground. */
    private static int least(Square from, @Nullable Area to) {
        if (to == null) {
            return 0;
        }
        int across = Math.max(
                0, Math.max(to.corner().x() - from.x(), from.x() - to.corner().x() - to.width() + 1));
        int down = Math.max(
                0, Math.max(to.corner().y() - from.y(), from.y() - to.corner().y() - to.height() + 1));
        return 2 * Math.max(across, down) + Math.min(across, down);
    }

    private static Routes search(
            Ground ground,
            Area mover,
            int budgetHalves,
            ToIntFunction<Area> toll,
            Predicate<Square> goal,
            @Nullable Area goals) {
        Routes routes = new Routes(ground, mover.width());
        PriorityQueue<Route> open = new PriorityQueue<>(ORDER);
        open.add(new Route(mover.corner(), 0, null));
        while (!open.isEmpty() && routes.found.size() < MOST_SQUARES) {
            Route route = open.remove();
            Place here = routes.place(route.end.x(), route.end.y());
            if (here.settled) {
                continue;
            }
            here.settled = true;
            here.best = route;
            routes.found.add(route);
            if (goal.test(route.end)) {
                break;
            }
            routes.cutShort |= route.halves > budgetHalves - 2;
            for (int way = 0; way < Square.STEPS.size() && route.halves <= budgetHalves - 2; way++) {
                Square step = Square.STEPS.get(way);
                Place there = routes.place(route.end.x() + step.x(), route.end.y() + step.y());
                if (there.settled) {
                    continue;
                }
                int affordable = budgetHalves - least(there.square, goals);
                int bound = there.best == null ? affordable : Math.min(affordable, there.best.halves - 1);

                int cost = bound - route.halves < (way < 4 ? 2 : 3) ? 0 : routes.cost(there, way);
                there.toll =
                        cost > 0 && there.toll < 0 ? toll.applyAsInt(Area.of(there.square, routes.side)) : there.toll;
                if (cost * there.toll > 0 && cost * there.toll <= bound - route.halves) {
                    there.best = new Route(there.square, route.halves + cost * there.toll, route);
                    open.add(there.best);
                } else if (there.best == null) {
                    routes.cutShort |= cost * there.toll > 0 || bound - route.halves < 3;
                }
            }
        }
        return routes;
    }

    private Place place(int x, int y) {
        if (Math.floorDiv(x, BLOCK) != blockX || Math.floorDiv(y, BLOCK) != blockY) {
            blockX = Math.floorDiv(x, BLOCK);
            blockY = Math.floorDiv(y, BLOCK);
            block = blocks.computeIfAbsent(new Square(blockX, blockY), unused -> new Place[BLOCK * BLOCK]);
        }
        int index = (y - blockY * BLOCK) * BLOCK + x - blockX * BLOCK;
        Place place = block[index];
        if (place == null) {
            place = new Place(new Square(x, y));
            block[index] = place;
        }
        return place;
    }

    /** A diagonal is open where both ways round its corner are. */
    private int cost(Place there, int way) {
        if (way < 4) {
            there.entries[way] = there.entries[way] > 0
                    ? there.entries[way]
                    : 1 + stepCost(ground, Area.of(there.square, side), Square.STEPS.get(way));
            return there.entries[way] - 1;
        }
        Square step = Square.STEPS.get(way);
        int across = step.x() > 0 ? 1 : 3;
        int down = step.y() > 0 ? 2 : 0;
        return cost(there, across) > 0
                        && cost(there, down) > 0
                        && cost(place(there.square.x() - step.x(), there.square.y()), down) > 0
                        && cost(place(there.square.x(), there.square.y() - step.y()), across) > 0
                ? cost(there, across) / 2 * 3
                : 0;
    }

    /** In half squares, or 0 when the step cannot be taken. */
    public static int stepCost(Ground ground, Area there, Square step) {
        int cost = plainCost(ground, there, step);
        return cost == 0 && there.width() > 1 && ground.allowsSqueezing()
                ? 2 * plainCost(ground, there.squeezed(), step)
                : cost;
    }

    private static int plainCost(Ground ground, Area there, Square step) {
        if (there.width() == 1 && (step.x() == 0 || step.y() == 0)) {
            int cost = ground.cost(there.corner());
            return cost > 0 && ground.allowsCrossing(there.corner().plus(-step.x(), -step.y()), there.corner())
                    ? 2 * cost
                    : 0;
        }
        int worst = 0;
        for (int i = 0; i < there.width() * there.height(); i++) {
            Square square = there.corner().plus(i % there.width(), i / there.width());
            if (!ground.allowsStep(square.plus(-step.x(), -step.y()), square)) {
                return 0;
            }
            worst = Math.max(worst, ground.cost(square));
        }
        return there.width() > 1 && !ground.fits(there) ? 0 : worst * (step.x() != 0 && step.y() != 0 ? 3 : 2);
    }

    public Optional<Route> to(Square square) {
        @Nullable
        Place[] known = blocks.get(new Square(Math.floorDiv(square.x(), BLOCK), Math.floorDiv(square.y(), BLOCK)));
        Place place = known == null
                ? null
                : known[Math.floorMod(square.y(), BLOCK) * BLOCK + Math.floorMod(square.x(), BLOCK)];
        return place == null || !place.settled ? Optional.empty() : Optional.ofNullable(place.best);
    }

    /** The one at which the search stopped. */
    public Route last() {
        return found.get(found.size() - 1);
    }

    /** Every route, cheapest first. */
    public Stream<Route> all() {
        return found.stream();
    }
}
