package delvekit.model.ai;

import delvekit.model.content.area.Aim;
import delvekit.model.core.Lists;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.SpellSlots;
import delvekit.model.query.Threats;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Move;
import delvekit.model.state.CastingChoices;
import delvekit.model.world.Actor;
import delvekit.model.world.Health;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Where a creature goes when it has nothing to strike: towards its enemies or its objective, or away. */
record Positioning(DecisionContext context) {
    private static final int FURTHEST_CHASE = 300;

    /** The safe ways to every square on which it could end this turn's movement. */
    private Stream<Routes.Route> ways() {
        return Pathfinding.safe(context.world, context.self, ActionEconomy.movement(context.world, context.self))
                .all()
                .filter(route -> Occupancy.hasRoom(context.world, context.self, route.end()));
    }

    private Stream<Square> stops() {
        return ways().map(Routes.Route::end);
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
        return towards(goal, route -> true);
    }

    private Optional<Command> towards(Predicate<Square> goal, Predicate<Routes.Route> bearable) {
        return wayTo(goal).flatMap(whole -> along(whole, bearable));
    }

    private Optional<Routes.Route> wayTo(Predicate<Square> goal) {
        return Pathfinding.to(context.world, context.self, Routes.halves(FURTHEST_CHASE), goal);
    }

    private Optional<Command> along(Routes.Route whole, Predicate<Routes.Route> bearable) {
        int budget = ActionEconomy.movement(context.world, context.self);
        return Stream.iterate(whole, route -> route.before() != null, route -> Objects.requireNonNull(route.before()))
                .filter(route -> route.halves() <= budget
                        && bearable.test(route)
                        && Occupancy.hasRoom(context.world, context.self, route.end())
                        && !Pathfinding.isHazardous(context.world, context.self, route.end()))
                .findFirst()
                .map(route -> to(route.end()));
    }

    /** It cannot strike this turn, so it passes nobody who could strike it, and stops short of their full attacks if it can. */
    Optional<Command> approach() {
        int now = gap(context.self.at(), context.quarry());
        Predicate<Square> inReach = square -> Lists.any(
                context.quarry(),
                foe -> Threats.melee(context.world, context.self, square, foe.area())
                        .isPresent());
        Predicate<Routes.Route> unprovoking = route -> context.passed(route).isEmpty();
        Predicate<Routes.Route> clear =
                unprovoking.and(route -> context.closeTo(route.end()).isEmpty());
        Optional<Routes.Route> way = wayTo(inReach);
        Optional<Command> wary = way.flatMap(whole -> along(whole, clear));
        if (wary.isPresent()
                || context.keepsAway()
                || context.isPatient()
                || ActionEconomy.spent(context.world).move()) {
            return wary;
        }
        return way.flatMap(whole -> along(whole, unprovoking))
                .or(() -> stops().filter(square -> gap(square, context.quarry()) < now)
                        .min(Comparator.comparingInt(square -> gap(square, context.quarry())))
                        .map(this::to));
    }

    /** With its action taken, one that fights from afar backs away from whoever is about to reach it. */
    Optional<Command> keepAway() {
        return !context.keepsAway()
                        || context.closeTo(context.self.at()).isEmpty()
                        || !context.threatsAt(context.self.at()).isEmpty()
                ? Optional.empty()
                : ways().filter(route -> route.halves() > 0
                                && context.closeTo(route.end()).isEmpty()
                                && context.passed(route).isEmpty())
                        .max(Comparator.comparingInt(route -> gap(route.end(), context.enemies)))
                        .map(route -> to(route.end()));
    }

    /** Towards a friend who is bleeding to death, for one that could mend it. */
    Optional<Command> toTheDying() {
        List<Actor> dying = Lists.without(
                context.world.heroes(), hero -> hero.health() != Health.DYING || !context.self.sidesWith(hero));
        boolean mends = !dying.isEmpty()
                && context.threatsAt(context.self.at()).isEmpty()
                && Lists.any(
                        ActionIndex.of(context.self.sheet()).spells(),
                        known -> known.profile().heals()
                                && !known.profile().weapons()
                                && known.spell().aim().affects() != Aim.Affects.ENEMIES
                                && new SpellSlots(context.world, context.self, known.ref(), CastingChoices.PLAIN)
                                        .canPay());
        return !mends
                        || gap(context.self.at(), dying)
                                <= Routes.feet(ActionEconomy.beforeAction(context.world, context.self)) + Square.FEET
                ? Optional.empty()
                : towards(
                        square -> gap(square, dying) <= Square.FEET,
                        route -> context.passed(route).isEmpty());
    }
}
