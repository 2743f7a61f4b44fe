package delvekit.model.rules;

import delvekit.model.content.Condition;
import delvekit.model.content.Effect;
import delvekit.model.content.Skill;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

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

    /** @param chosen for a slide; with none, an enemy goes where it would least like to */
    void perform(Effect.Manoeuvre.Move move, Optional<Square> chosen) {
        List<Square> open = ShoveSquares.destinations(world, user, target, move);
        int sign = user.sidesWith(target) ? -1 : 1;
        Square to = chosen.filter(open::contains)
                .or(() -> open.stream()
                        .max(Comparator.comparingInt(square -> sign * ShoveSquares.peril(world, target, square))))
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
                i < Math.abs(squares)
                        && ShoveSquares.admits(world, target, target.at().plus(step), target);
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
        boolean gap = !flying && Occupancy.isOverGap(world, target.areaAt(to));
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
