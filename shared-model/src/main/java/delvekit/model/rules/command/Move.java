package delvekit.model.rules.command;

import delvekit.model.content.Flag;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.query.ActionEconomy;
import delvekit.model.query.MovementCosts;
import delvekit.model.query.Occupancy;
import delvekit.model.query.Pathfinding;
import delvekit.model.query.Threats;
import delvekit.model.rules.ActionSpending;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.combat.Walking;
import delvekit.model.rules.exploration.Exploring;
import delvekit.model.schema.Default;
import delvekit.model.state.ActionsSpent;
import delvekit.model.text.Refusal;
import delvekit.model.text.Text;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;

/** Walks to a square. A turn's first move of one open square is a 5-foot step, which provokes nothing. Outside a fight the party follows, and the walk stops where an enemy notices. */
public record Move(String actor, @Default("0,0") Square to) implements Command {
    @Override
    public Optional<Text> refusal(World world) {
        return ActionEconomy.check(
                world,
                actor,
                mover -> ActionEconomy.refuseIf(to.equals(mover.at()), Refusal.IS_ALREADY_THERE.with(mover.name()))
                        .or(() -> mover.sheet()
                                .atRest()
                                .cause(Flag.CANNOT_MOVE)
                                .map(cause -> Refusal.CANNOT_MOVE.with(mover.name(), cause)))
                        .or(() -> ActionEconomy.refuseIf(
                                !Occupancy.fits(world, mover, to), Refusal.NO_ROOM_TO_STAND_THERE))
                        .or(() -> ActionEconomy.refuseIf(
                                Occupancy.isCrowded(world, mover, to)
                                        && (world.battle().isPresent()
                                                || world.actorAt(to)
                                                        .filter(Actor::travelsWithParty)
                                                        .isEmpty()),
                                Refusal.SOMEONE_IS_IN_WAY))
                        .or(() -> ActionEconomy.refuseIf(
                                route(world).isEmpty(),
                                world.battle().isEmpty()
                                        ? Refusal.NO_WAY_THERE
                                        : ActionEconomy.spent(world).feet() == ActionsSpent.Feet.STEPPED_AWAY
                                                ? Refusal.CAN_MOVE_NO_FURTHER_THIS_TURN.with(mover.name())
                                                : Refusal.CANNOT_GET_THERE_THIS_TURN.with(mover.name()))));
    }

    public boolean isStep(World world) {
        return world.actor(actor)
                .filter(mover -> mover.at().feetTo(to) == Square.FEET
                        && ActionEconomy.mayStep(world, mover)
                        && Pathfinding.isOpenStep(new MovementCosts(world, mover), mover, mover.at(), to))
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
                        : Pathfinding.toSquare(world, mover, ActionEconomy.movement(world, mover), to));
    }

    @Override
    public void perform(Resolution resolution) {
        World world = resolution.world();
        Actor mover = resolution.actor(actor);
        Routes.Route route = route(world).orElseThrow();
        if (world.battle().isEmpty()) {
            new Exploring(resolution, mover).walk(route.steps());
            return;
        }
        boolean step = isStep(world);
        if (step) {
            ActionSpending.setFeet(
                    resolution,
                    Threats.at(world, mover, mover.at()).isEmpty()
                            ? ActionsSpent.Feet.STEPPED
                            : ActionsSpent.Feet.STEPPED_AWAY,
                    route.halves());
        } else {
            ActionSpending.walk(resolution, mover, route.halves());
        }
        new Walking(resolution, mover).along(route.steps(), !step);
    }
}
