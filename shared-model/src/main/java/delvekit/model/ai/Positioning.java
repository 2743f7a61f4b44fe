package delvekit.model.ai;

import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.Threats;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.world.Actor;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Where a creature goes when it has nothing to strike: towards its enemies or its objective, or away. */
record Positioning(DecisionContext context) {
    private static final int FURTHEST_CHASE = 300;

    private Stream<Square> stops() {
        return Pathfinding.safe(context.world, context.self, ActionEconomy.movement(context.world, context.self))
                .all()
                .map(Routes.Route::end)
                .filter(square -> Occupancy.hasRoom(context.world, context.self, square));
    }

    private int gap(Square from, List<Actor> others) {
        return others.stream()
                .mapToInt(foe -> context.self.areaAt(from).feetTo(foe.area()))
                .min()
                .orElse(0);
    }

    private Command to(Square square) {
        return new Move(context.self.id(), square);
    }

    Optional<Command> flee() {
        int now = gap(context.self.at(), context.enemies);
        return stops().filter(square -> gap(square, context.enemies) > now)
                .max(Comparator.comparingInt(square -> gap(square, context.enemies)))
                .map(this::to);
    }

    Optional<Command> offHarmfulGround() {
        return !Pathfinding.isHazardous(context.world, context.self)
                ? Optional.empty()
                : stops().filter(square -> !Pathfinding.isHazardous(context.world, context.self, square))
                        .findFirst()
                        .map(this::to);
    }

    /** As far as it can get this turn on the way to a goal. */
    Optional<Command> towards(Predicate<Square> goal) {
        int budget = ActionEconomy.movement(context.world, context.self);
        return Pathfinding.to(context.world, context.self, Routes.halves(FURTHEST_CHASE), goal)
                .flatMap(whole -> Stream.iterate(
                                whole, route -> route.before() != null, route -> Objects.requireNonNull(route.before()))
                        .filter(route -> route.halves() <= budget
                                && Occupancy.hasRoom(context.world, context.self, route.end())
                                && !Pathfinding.isHazardous(context.world, context.self, route.end()))
                        .findFirst())
                .map(route -> to(route.end()));
    }

    Optional<Command> approach() {
        int now = gap(context.self.at(), context.quarry());
        return towards(square -> context.quarry().stream()
                        .anyMatch(foe -> Threats.melee(context.world, context.self, square, foe.area())
                                .isPresent()))
                .or(() -> stops().filter(square -> gap(square, context.quarry()) < now)
                        .min(Comparator.comparingInt(square -> gap(square, context.quarry())))
                        .map(this::to));
    }
}
