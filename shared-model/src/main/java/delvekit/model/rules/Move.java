package delvekit.model.rules;

import delvekit.model.content.Flag;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.schema.Default;
import delvekit.model.state.Spent;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import java.util.Optional;

/** Walks to a square. A turn's first move of one open square is a 5-foot step, which provokes nothing. Outside a fight the party follows, and the walk stops where an enemy notices. */
public record Move(String actor, @Default("0,0") Square to) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return Turn.check(
                world,
                actor,
                mover -> Turn.refuseIf(to.equals(mover.at()), Refusal.IS_ALREADY_THERE.with(mover.name()))
                        .or(() -> mover.sheet()
                                .atRest()
                                .cause(Flag.CANNOT_MOVE)
                                .map(cause -> Refusal.CANNOT_MOVE.with(mover.name(), cause)))
                        .or(() -> Turn.refuseIf(!Occupancy.fits(world, mover, to), Refusal.NO_ROOM_TO_STAND_THERE))
                        .or(() -> Turn.refuseIf(
                                Occupancy.isCrowded(world, mover, to)
                                        && (world.battle().isPresent()
                                                || world.actorAt(to)
                                                        .filter(Actor::isHero)
                                                        .isEmpty()),
                                Refusal.SOMEONE_IS_IN_WAY))
                        .or(() -> Turn.refuseIf(
                                route(world).isEmpty(),
                                world.battle().isEmpty()
                                        ? Refusal.NO_WAY_THERE
                                        : Turn.spent(world).feet() == Spent.Feet.STEPPED_AWAY
                                                ? Refusal.CAN_MOVE_NO_FURTHER_THIS_TURN.with(mover.name())
                                                : Refusal.CANNOT_GET_THERE_THIS_TURN.with(mover.name()))));
    }

    public boolean isStep(World world) {
        return world.actor(actor)
                .filter(mover -> mover.at().feetTo(to) == Square.FEET
                        && Turn.mayStep(world, mover)
                        && Ways.isOpenStep(new Gait(world, mover), mover, mover.at(), to))
                .isPresent();
    }

    /** The route that the move would take. */
    public Optional<Routes.Route> route(World world) {
        return world.actor(actor)
                .flatMap(mover -> isStep(world)
                        ? Optional.of(new Routes.Route(
                                to,
                                mover.at().x() == to.x() || mover.at().y() == to.y() ? 2 : 3,
                                new Routes.Route(mover.at(), 0, null)))
                        : Ways.to(world, mover, Turn.movement(world, mover), to::equals));
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor mover = play.actor(actor);
        Routes.Route route = route(world).orElseThrow();
        if (world.battle().isEmpty()) {
            new Exploring(play, mover).walk(route.steps());
            return;
        }
        boolean step = isStep(world);
        if (step) {
            ActionSpending.setFeet(
                    play,
                    Threats.at(world, mover, mover.at()).isEmpty() ? Spent.Feet.STEPPED : Spent.Feet.STEPPED_AWAY,
                    route.halves());
        } else {
            ActionSpending.walk(play, mover, route.halves());
        }
        new Walk(play, mover).along(route.steps(), !step);
    }
}
