package delvekit.model.rules.combat;

import delvekit.model.content.Moment;
import delvekit.model.content.Skill;
import delvekit.model.content.effect.ManoeuvreEffect;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.query.CurrentSituation;
import delvekit.model.query.Occasion;
import delvekit.model.query.Occupancy;
import delvekit.model.query.ShoveSquares;
import delvekit.model.rules.D20Checks;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Interceptor;
import delvekit.model.rules.Resolution;
import delvekit.model.sheet.Sum;
import delvekit.model.state.Tally;
import delvekit.model.text.SumTerm;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Bull Rush, Pull and Slide: one creature moves another by one square. */
public final class ForcedMovement {
    private static final int CATCHING = 20;
    private final Resolution resolution;
    private final World world;
    private final Actor user;
    private final Actor target;

    ForcedMovement(Resolution resolution, Actor user, Actor target) {
        this.resolution = resolution;
        this.user = user;
        this.target = target;
        world = resolution.world();
    }

    /** @param chosen for a slide; with none, an enemy goes where it would least like to */
    void perform(ManoeuvreEffect.Move move, Optional<Square> chosen) {
        List<Square> open = ShoveSquares.destinations(world, user, target, move);
        int sign = user.sidesWith(target) ? -1 : 1;
        Square to = chosen.filter(open::contains)
                .or(() -> open.stream()
                        .max(Comparator.comparingInt(square -> sign * ShoveSquares.peril(world, target, square))))
                .orElse(null);
        if (to == null) {
            resolution.emit(new Incident.ShoveBlocked(target.id()));
            return;
        }
        if (!standsFirm()) {
            force(to, move == ManoeuvreEffect.Move.SLIDE);
        }
    }

    private Occasion shove() {
        return new Occasion(
                Moment.BEING_SHOVED,
                target,
                Optional.of(user),
                () -> CurrentSituation.against(world, target, user, CurrentSituation.of(world, user)));
    }

    private boolean standsFirm() {
        return Interceptor.stops(resolution, shove());
    }

    /** Square by square, away from a place or with a negative count towards it, until something stops the target. Says whether it hit something. */
    boolean hurl(Area centre, int squares) {
        if (standsFirm()) {
            return false;
        }
        ShoveSquares.Throw path = ShoveSquares.thrown(world, target, centre, squares);
        for (Square to : path.squares()) {
            force(to, false);
            if (!target.at().equals(to) || target.isDead()) {
                return false;
            }
        }
        return path.blocked();
    }

    private void force(Square to, boolean swap) {
        Square from = target.at();
        boolean flying = CurrentSituation.flies(target);
        boolean gap = !flying && Occupancy.isOverGap(world, target.areaAt(to));
        int drop = flying ? 0 : (world.ground().elevation(from) - world.ground().elevation(to)) * Square.FEET;
        if ((gap || drop >= 10)
                && !target.isHelpless()
                && D20Checks.skill(resolution, target, Skill.Use.CATCHING_A_LEDGE, Sum.of(SumTerm.BASE, CATCHING))) {
            return;
        }
        if (!user.equals(target) && target.areaAt(to).overlaps(user.area())) {
            user.moveTo(swap ? from : user.at().plus(to.x() - from.x(), to.y() - from.y()));
            resolution.step(user, user.at());
            TerrainHazards.touch(resolution, user);
        }
        target.moveTo(to);
        resolution.step(target, to);
        Hooks.after(resolution, shove());
        if (gap) {
            TerrainHazards.plunge(resolution, target, from);
            return;
        }
        if (drop >= 10) {
            resolution.emit(new Incident.Fell(target.id(), drop));
            if (target.tallies().all(Tally.Sort.FELL).isEmpty()) {
                target.tallies().set(Tally.Sort.FELL, from, 1);
            }
            TerrainHazards.land(resolution, target, drop);
        }
        TerrainHazards.touch(resolution, target);
        ZoneEffects.enter(resolution, target, from);
    }
}
