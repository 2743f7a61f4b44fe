package delvekit.model.rules;

import delvekit.model.content.Condition;
import delvekit.model.content.Effect;
import delvekit.model.content.Size;
import delvekit.model.content.Skill;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Bull Rush, Pull and Slide: one creature moves another by one square. */
public final class Shove {
    private static final int CATCHING = 20;
    private final Play play;
    private final World world;
    private final Actor user;
    private final Actor target;

    Shove(Play play, Actor user, Actor target) {
        this.play = play;
        this.user = user;
        this.target = target;
        world = play.world();
    }

    /** Where the target could end. A slide onto the user's own square is a swap. */
    public static List<Square> destinations(World world, Actor user, Actor target, Effect.Manoeuvre.Move move) {
        Square away = user.area().directionTo(target.area());
        Square back = new Square(-away.x(), -away.y());
        if (user.equals(target)) {
            return List.of();
        }
        if (move == Effect.Manoeuvre.Move.PUSH) {
            return Stream.of(target.at().plus(away))
                    .filter(to -> admits(world, target, to, target))
                    .toList();
        }
        if (move == Effect.Manoeuvre.Move.PULL) {
            Square to = target.at().plus(back);
            Square retreat = user.at().plus(back);
            return admits(world, target, to, user)
                            && (!target.areaAt(to).overlaps(user.area())
                                    || (world.hasRoom(user, retreat)
                                            && Routes.stepCost(new Gait(world, user), user.areaAt(retreat), back) > 0))
                    ? List.of(to)
                    : List.of();
        }
        boolean swap = Stream.of(user, target)
                        .allMatch(actor -> actor.sheet().size() == Size.SMALL
                                || actor.sheet().size() == Size.MEDIUM)
                && Routes.stepCost(new Gait(world, user), target.area(), away) > 0;
        return Square.STEPS.stream()
                .map(target.at()::plus)
                .filter(to -> to.equals(user.at())
                        ? swap
                        : target.areaAt(to).stepsTo(user.area()) == 1 && admits(world, target, to, target))
                .toList();
    }

    /** Whether a body could be forced there. Gaps and drops admit it; walls, furniture, rises and other creatures do not. */
    private static boolean admits(World world, Actor target, Square to, Actor ignored) {
        MapGround ground = world.ground();
        Square step = to.plus(-target.at().x(), -target.at().y());
        Area there = target.areaAt(to);
        return Square.STEPS.contains(step)
                && there.squares().stream().allMatch(square -> {
                    Square from = square.plus(-step.x(), -step.y());
                    return !ground.isFilled(square)
                            && !ground.blocksSight(square)
                            && Sight.between(ground, from, square)
                            && (step.x() * step.y() != 0 || !ground.blocksMovement(Edge.between(from, square)))
                            && ground.elevation(square) - ground.elevation(from) <= 1;
                })
                && (Hazards.isOverGap(world, there)
                        || there.width() == 1
                        || Situations.flies(target)
                        || ground.fits(there))
                && world.actors().stream()
                        .noneMatch(other -> other.isPresent()
                                && !other.equals(target)
                                && !other.equals(ignored)
                                && other.area().overlaps(there));
    }

    /** How much a creature would rather not be there: 0 for ordinary ground. */
    public static int peril(World world, Actor target, Square to) {
        if (Situations.flies(target)) {
            return 0;
        }
        if (Hazards.isOverGap(world, target.areaAt(to))) {
            return target.isHero() ? world.ground().terrain(to).depth() / 3 : Math.max(1, target.hitPoints());
        }
        int drop = world.ground().elevation(target.at()) - world.ground().elevation(to);
        return drop / 2 * 4 + (new Gait(world, target).isHazardous(target.areaAt(to)) ? 10 : 0);
    }

    /** @param chosen for a slide; with none, an enemy goes where it would least like to */
    void perform(Effect.Manoeuvre.Move move, Optional<Square> chosen) {
        List<Square> open = destinations(world, user, target, move);
        int sign = user.sidesWith(target) ? -1 : 1;
        Square to = chosen.filter(open::contains)
                .or(() -> open.stream().max(Comparator.comparingInt(square -> sign * peril(world, target, square))))
                .orElse(null);
        if (to == null) {
            play.emit(new Incident.ShoveBlocked(target.id()));
            return;
        }
        force(to, move == Effect.Manoeuvre.Move.SLIDE);
    }

    /** Square by square, away from a place or with a negative count towards it, until something stops the target. */
    void hurl(Area centre, int squares) {
        Square away = centre.directionTo(target.area());
        Square step = squares < 0 ? new Square(-away.x(), -away.y()) : away;
        for (int i = 0;
                i < Math.abs(squares) && admits(world, target, target.at().plus(step), target);
                i++) {
            Square to = target.at().plus(step);
            force(to, false);
            if (!target.at().equals(to) || target.isDead()) {
                return;
            }
        }
    }

    private void force(Square to, boolean swap) {
        Square from = target.at();
        boolean flying = Situations.flies(target);
        boolean gap = !flying && Hazards.isOverGap(world, target.areaAt(to));
        int drop = flying ? 0 : (world.ground().elevation(from) - world.ground().elevation(to)) * Square.FEET;
        if ((gap || drop >= 10)
                && !target.isHelpless()
                && Checks.skill(play, target, Skill.Use.CATCHING_A_LEDGE, Sum.of(SumTerm.BASE, CATCHING))) {
            return;
        }
        if (!user.equals(target) && target.areaAt(to).overlaps(user.area())) {
            user.moveTo(swap ? from : user.at().plus(to.x() - from.x(), to.y() - from.y()));
            play.step(user, user.at());
            Hazards.touch(play, user);
        }
        target.moveTo(to);
        play.step(target, to);
        new Afflictions(play, target).endOn(Condition.End.BEING_SHOVED);
        if (gap) {
            Hazards.plunge(play, target, from);
            return;
        }
        if (drop >= 10) {
            play.emit(new Incident.Fell(target.id(), drop));
            if (target.tallies().all(Tally.Sort.FELL).isEmpty()) {
                target.tallies().set(Tally.Sort.FELL, from, 1);
            }
            Hazards.land(play, target, drop);
        }
        Hazards.touch(play, target);
        Zones.enter(play, target, from);
    }
}
