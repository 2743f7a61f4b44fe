package delvekit.model.rules.placement;

import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.query.MovementCosts;
import delvekit.model.query.Occupancy;
import delvekit.model.rules.Resolution;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a free square for anyone who has none. */
public final class Displacement {
    /** Room within this many squares that connects to the rest is better than nearer room behind a wall. */
    public static final int NEARBY = 4;

    private Displacement() {}

    /** Moves a creature to the nearest harmless room, on its friends' side of any wall. It stays put if there is none. */
    public static void stepAside(World world, Actor actor, Square wanted) {
        Square from = world.map().bounds().nearestTo(wanted);

        Predicate<Square> free = square -> Occupancy.hasRoom(world, actor, square)
                && (square.equals(from) || !actor.squeezesAt(square))
                && !new MovementCosts(world, actor).isHazardous(actor.areaAt(square))
                && !world.ground().placement().hasExit(square);
        // From open ground, near means a short walk, so that nobody lands behind a wall.
        boolean open = world.ground().cost(from) > 0;
        Area anchor = open
                ? Area.of(from, 1)
                : world.standing().stream()
                        .filter(friend -> !friend.equals(actor)
                                && friend.sidesWith(actor)
                                && world.ground().fits(friend.area()))
                        .map(friend -> Area.of(friend.at(), 1))
                        .min(Comparator.comparingInt(area -> area.corner().feetTo(from)))
                        .orElse(Area.of(from, 1));
        Comparator<Square> nearest =
                Comparator.comparingDouble(square -> Math.hypot(square.x() - from.x(), square.y() - from.y()));
        // The nearest is among the first to be settled, so from open ground a short search nearly always does.
        Optional<Square> connected = (open ? Stream.of(2, NEARBY * 3) : Stream.of(NEARBY * 3))
                .flatMap(squares -> Routes.search(
                                world.ground(),
                                anchor,
                                Routes.halves(squares * Square.FEET),
                                area -> 1,
                                square -> false)
                        .all()
                        .filter(route -> open || route.end().feetTo(from) <= NEARBY * Square.FEET)
                        .sorted(Comparator.comparingInt((Routes.Route route) -> open ? route.halves() : 0)
                                .thenComparing(Routes.Route::end, nearest))
                        .map(Routes.Route::end))
                .filter(free)
                .findFirst();
        actor.moveTo(connected
                .or(() -> IntStream.iterate(
                                2,
                                reach -> reach
                                        <= 2
                                                * Math.max(
                                                        world.map().width(),
                                                        world.map().height()),
                                reach -> reach * 2)
                        .boxed()
                        .flatMap(reach ->
                                Area.of(from, 1).grown(reach).squares().stream().filter(free).min(nearest).stream())
                        .findFirst())
                .orElse(from));
    }

    /** Finds room for one that has grown, over the squares that it had if it can. */
    public static void settle(World world, Actor actor) {
        int spare = actor.cachedStats().squares() - 1;
        Lists.<Square>changed(
                        Area.of(actor.at().plus(-spare, -spare), spare + 1).squares(), Collections::reverse)
                .stream()
                .filter(square -> !actor.squeezesAt(square) && Occupancy.hasRoom(world, actor, square))
                .findFirst()
                .ifPresentOrElse(actor::moveTo, () -> stepAside(world, actor, actor.at()));
    }

    /** Stands the party around a square, the leader nearest. */
    public static void gather(World world, Square at) {
        Square nowhere = new Square(-Limits.MAP_SIDE, -Limits.MAP_SIDE);
        world.party().forEach(hero -> hero.moveTo(nowhere));
        world.party().forEach(hero -> stepAside(world, hero, at));
    }

    public static void land(World world, Square at) {
        gather(world, at);
        // On an overland map the party sets out from the place itself.
        world.party().stream()
                .filter(hero -> world.isOverland() && Occupancy.hasRoom(world, hero, at))
                .forEach(hero -> hero.moveTo(at));
    }

    /** Whoever stands in a wall, off the map or on someone else steps aside; monsters give way to heroes. */
    public static void makeRoom(Resolution resolution) {
        World world = resolution.world();
        Set<String> crammed = new LinkedHashSet<>();
        boolean moved = false;
        world.awake().forEach(actor -> world.awakeAround(actor.area()));
        for (Actor actor : Lists.<Actor>changed(world.awake(), Collections::reverse)) {
            if (actor.isPresent() && !Occupancy.hasRoom(world, actor, actor.at())) {
                Square from = actor.at();
                String cause = !world.map().bounds().contains(from)
                        ? "the map now ends there"
                        : Occupancy.fits(world, actor, from)
                                ? "someone else stands there"
                                : "that square is now blocked";
                stepAside(world, actor, from);
                if (Occupancy.hasRoom(world, actor, actor.at())) {
                    resolution.notice(actor.name() + " stepped aside: " + cause + ".");
                    moved = true;
                } else {
                    crammed.add(actor.name() + " has no room anywhere on this map.");
                }
            }
        }
        // Whoever has moved may have left room for another.
        if (moved && !crammed.isEmpty()) {
            makeRoom(resolution);
        } else {
            crammed.forEach(resolution::notice);
        }
    }
}
