package delvekit.model.ai;

import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.rules.Actor;
import delvekit.model.rules.Command;
import delvekit.model.rules.Move;
import delvekit.model.rules.Occupancy;
import delvekit.model.rules.Threats;
import delvekit.model.rules.Turn;
import delvekit.model.rules.Ways;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Where a creature goes when it has nothing to strike: towards its enemies or its objective, or away. */
record Marches(Mind mind) {
    private static final int FURTHEST_CHASE = 300;

    private Stream<Square> stops() {
        return Ways.safe(mind.world, mind.self, Turn.movement(mind.world, mind.self))
                .all()
                .map(Routes.Route::end)
                .filter(square -> Occupancy.hasRoom(mind.world, mind.self, square));
    }

    private int gap(Square from, List<Actor> others) {
        return others.stream()
                .mapToInt(foe -> mind.self.areaAt(from).feetTo(foe.area()))
                .min()
                .orElse(0);
    }

    private Command to(Square square) {
        return new Move(mind.self.id(), square);
    }

    Optional<Command> flee() {
        int now = gap(mind.self.at(), mind.enemies);
        return stops().filter(square -> gap(square, mind.enemies) > now)
                .max(Comparator.comparingInt(square -> gap(square, mind.enemies)))
                .map(this::to);
    }

    Optional<Command> offHarmfulGround() {
        return !Ways.isHazardous(mind.world, mind.self)
                ? Optional.empty()
                : stops().filter(square -> !Ways.isHazardous(mind.world, mind.self, square))
                        .findFirst()
                        .map(this::to);
    }

    /** As far as it can get this turn on the way to a goal. */
    Optional<Command> towards(Predicate<Square> goal) {
        int budget = Turn.movement(mind.world, mind.self);
        return Ways.to(mind.world, mind.self, Routes.halves(FURTHEST_CHASE), goal)
                .flatMap(whole -> Stream.iterate(
                                whole, route -> route.before() != null, route -> Objects.requireNonNull(route.before()))
                        .filter(route -> route.halves() <= budget
                                && Occupancy.hasRoom(mind.world, mind.self, route.end())
                                && !Ways.isHazardous(mind.world, mind.self, route.end()))
                        .findFirst())
                .map(route -> to(route.end()));
    }

    Optional<Command> approach() {
        int now = gap(mind.self.at(), mind.quarry());
        return towards(square -> mind.quarry().stream()
                        .anyMatch(foe -> Threats.melee(mind.world, mind.self, square, foe.area())
                                .isPresent()))
                .or(() -> stops().filter(square -> gap(square, mind.quarry()) < now)
                        .min(Comparator.comparingInt(square -> gap(square, mind.quarry())))
                        .map(this::to));
    }
}
