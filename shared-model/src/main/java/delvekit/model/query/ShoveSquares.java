package delvekit.model.query;

import delvekit.model.content.Size;
import delvekit.model.content.effect.ManoeuvreEffect;
import delvekit.model.content.magic.Zone;
import delvekit.model.core.Limits;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Where a bull rush, a pull or a slide could put a creature. */
public final class ShoveSquares {
    private ShoveSquares() {}

    /** Where the target could end. A slide onto the user's own square is a swap. */
    public static List<Square> destinations(World world, Actor user, Actor target, ManoeuvreEffect.Move move) {
        Square away = user.area().directionTo(target.area());
        Square back = new Square(-away.x(), -away.y());
        if (user.equals(target)) {
            return List.of();
        }
        if (move == ManoeuvreEffect.Move.PUSH) {
            return Stream.of(target.at().plus(away))
                    .filter(to -> admits(world, target, to, target))
                    .toList();
        }
        if (move == ManoeuvreEffect.Move.PULL) {
            Square to = target.at().plus(back);
            Square retreat = user.at().plus(back);
            return admits(world, target, to, user)
                            && (!target.areaAt(to).overlaps(user.area())
                                    || (Occupancy.hasRoom(world, user, retreat)
                                            && Routes.stepCost(
                                                            new MovementCosts(world, user), user.areaAt(retreat), back)
                                                    > 0))
                    ? List.of(to)
                    : List.of();
        }
        boolean swap = Stream.of(user, target)
                        .allMatch(actor -> actor.sheet().size() == Size.SMALL
                                || actor.sheet().size() == Size.MEDIUM)
                && Routes.stepCost(new MovementCosts(world, user), target.area(), away) > 0;
        return Square.STEPS.stream()
                .map(target.at()::plus)
                .filter(to -> to.equals(user.at())
                        ? swap
                        : target.areaAt(to).stepsTo(user.area()) == 1 && admits(world, target, to, target))
                .toList();
    }

    /** @param blocked it hits something before it has gone the whole way */
    public record Throw(List<Square> squares, boolean blocked) {}

    /** Square by square, away from a place or with a negative count towards it. What is dragged stops in the middle. */
    public static Throw thrown(World world, Actor target, Area centre, int count) {
        List<Square> squares = new ArrayList<>();
        Square at = target.at();
        for (int i = 0; i < Math.min(Math.abs(count), Limits.MAP_SIDE); i++) {
            Square away = centre.directionTo(count < 0 ? target.areaAt(at) : target.area());
            Square to = at.plus(count < 0 ? new Square(-away.x(), -away.y()) : away);
            if (to.equals(at) || !admits(world, target, at, to, target)) {
                return new Throw(squares, !to.equals(at));
            }
            squares.add(to);
            at = to;
        }
        return new Throw(squares, false);
    }

    private static boolean admits(World world, Actor target, Square to, Actor ignored) {
        return admits(world, target, target.at(), to, ignored);
    }

    /** Whether a body could be forced there. Gaps and drops admit it; walls, furniture, rises and other creatures do not. */
    private static boolean admits(World world, Actor target, Square at, Square to, Actor ignored) {
        MapGround ground = world.ground();
        Square step = to.plus(-at.x(), -at.y());
        Area there = target.wholeAreaAt(to);
        return Square.STEPS.contains(step)
                && there.squares().stream().allMatch(square -> {
                    Square from = square.plus(-step.x(), -step.y());
                    return !ground.isFilled(square)
                            && !world.isBarred(square, Zone.Barrier.MOVEMENT)
                            && !ground.blocksSight(square)
                            && Sight.between(ground, from, square)
                            && (step.x() * step.y() != 0 || !ground.blocksMovement(Edge.between(from, square)))
                            && ground.elevation(square) - ground.elevation(from) <= 1;
                })
                && (Occupancy.isOverGap(world, there)
                        || there.width() == 1
                        || CurrentSituation.flies(target)
                        || ground.fits(there))
                && world.actorsIn(there).stream()
                        .noneMatch(other -> other.isPresent() && !other.equals(target) && !other.equals(ignored));
    }

    /** How much a creature would rather not be there: 0 for ordinary ground. */
    public static int peril(World world, Actor target, Square to) {
        if (CurrentSituation.flies(target)) {
            return 0;
        }
        if (Occupancy.isOverGap(world, target.areaAt(to))) {
            return target.isHero() ? world.ground().terrain(to).depth() / 3 : Math.max(1, target.hitPoints());
        }
        int drop = world.ground().elevation(target.at()) - world.ground().elevation(to);
        return drop / 2 * 4 + (new MovementCosts(world, target).isHazardous(target.areaAt(to)) ? 10 : 0);
    }
}
