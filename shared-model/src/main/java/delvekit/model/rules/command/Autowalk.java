package delvekit.model.rules.command;

import delvekit.model.grid.Edge;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.query.MovementCosts;
import delvekit.model.query.Pathfinding;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;

/**
 * Walking on until there is something to decide. It only chooses each step, which is then an ordinary {@link Move}.
 *
 * @param heading of the last step, or the one that was asked for
 * @param begun whether a step has been taken; the first goes past whatever the last walk stopped for
 */
public record Autowalk(String actor, Square heading, boolean begun) {
    /** In squares. */
    private static final int WARY = 2;

    /** Whether what a step set off should end the walk. Picking things up does not. */
    public static boolean isInterruptedBy(List<Event> events) {
        return events.stream()
                .anyMatch(event -> event instanceof Incident
                        || event instanceof Event.Announced
                        || event instanceof Event.DamageTaken
                        || event instanceof Event.Travelled);
    }

    /** The step that this walk's heading makes. */
    public Move move(World world) {
        return new Move(actor, world.actor(actor).orElseThrow().at().plus(heading));
    }

    /** The walk with the heading of its next step; empty where it stops. */
    public Optional<Autowalk> next(World world) {
        Actor hero = world.actor(actor).orElse(null);
        if (hero == null
                || world.battle().isPresent()
                || world.standing().stream().anyMatch(other -> stopsFor(world, hero, other))) {
            return Optional.empty();
        }
        Survey survey = new Survey(new MovementCosts(world, hero), world.ground());
        Square here = hero.at();
        List<Square> onward = survey.ways(here).stream()
                .filter(way -> !way.plus(heading).equals(new Square(0, 0)))
                .toList();
        Autowalk next = new Autowalk(
                actor, begun && survey.isPassage(here) && onward.size() == 1 ? onward.get(0) : heading, true);
        Square there = here.plus(next.heading);
        boolean blocked = Routes.stepCost(survey.movementCosts(), hero.areaAt(there), next.heading) == 0
                || Pathfinding.isHazardous(world, hero, there)
                || next.move(world).refusal(world).isPresent();
        return blocked
                        || (begun
                                && (survey.offersChoice(here, there)
                                        || world.ground().placement().hasExit(there)))
                ? Optional.empty()
                : Optional.of(next);
    }

    /** A friend stops it once, on coming alongside. */
    private boolean stopsFor(World world, Actor hero, Actor other) {
        int steps = hero.area().stepsTo(other.area());
        return !other.isHero()
                && (hero.opposes(other)
                        ? steps <= WARY
                        : begun
                                && steps <= 1
                                && hero.areaAt(hero.at().plus(-heading.x(), -heading.y()))
                                                .stepsTo(other.area())
                                        > 1)
                && world.sees(hero, other);
    }

    /** The shape of the place around a square. */
    private record Survey(MovementCosts movementCosts, MapGround ground) {
        List<Square> ways(Square from) {
            return Square.SIDES.stream()
                    .filter(side -> movementCosts.allowsStep(from, from.plus(side)))
                    .toList();
        }

        /** A diagonal step needs two squares by two of open floor, which only a room has. */
        boolean isPassage(Square square) {
            return Square.STEPS.stream()
                    .filter(step -> !Square.SIDES.contains(step))
                    .noneMatch(step -> movementCosts.allowsStep(square, square.plus(step)));
        }

        private boolean hasDoor(Square from, Square side) {
            return ground.door(Edge.between(from, from.plus(side))).isPresent();
        }

        /** A door to go through or to pass, a fork, or a place where a room and a passage meet. */
        boolean offersChoice(Square here, Square there) {
            Square step = there.plus(-here.x(), -here.y());
            List<Square> sides = Square.SIDES.stream()
                    .filter(side -> side.x() * step.x() + side.y() * step.y() == 0)
                    .toList();
            return (Square.SIDES.contains(step) && hasDoor(here, step))
                    || sides.stream().anyMatch(side -> hasDoor(there, side))
                    || isPassage(here) != isPassage(there)
                    || (isPassage(there)
                            ? ways(there).size() > 2
                            : ways(there).stream()
                                    .anyMatch(side -> sides.contains(side) && isPassage(there.plus(side))));
        }
    }
}
