package delvekit.model.rules.combat;

import delvekit.model.content.Moment;
import delvekit.model.grid.Square;
import delvekit.model.query.Occasion;
import delvekit.model.query.Occupancy;
import delvekit.model.rules.Event;
import delvekit.model.rules.Interceptor;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Optional;
import java.util.stream.Stream;

/** Moves a creature without its crossing the squares between. */
public final class Teleporting {
    private Teleporting() {}

    private static boolean isFree(Resolution resolution, Actor actor) {
        return !actor.isDead()
                && !Interceptor.stops(resolution, Occasion.alone(resolution.world(), Moment.TELEPORTING, actor));
    }

    static void teleport(Resolution resolution, Actor actor, Square to) {
        Square from = actor.at();
        if (Occupancy.hasRoom(resolution.world(), actor, to) && isFree(resolution, actor)) {
            actor.moveTo(to);
            arrive(resolution, actor, from);
        }
    }

    /** To a square, or beside whoever is on it. */
    static void goTo(Resolution resolution, Actor actor, Square to) {
        resolution
                .world()
                .actorAt(to)
                .filter(other -> !other.equals(actor) && !Occupancy.hasRoom(resolution.world(), actor, to))
                .ifPresentOrElse(
                        other -> send(resolution, other, actor, Optional.empty()),
                        () -> teleport(resolution, actor, to));
    }

    /** @param to with none, it comes to the user's side */
    static void send(Resolution resolution, Actor user, Actor target, Optional<Square> to) {
        Square from = target.at();
        if (to.isPresent()) {
            teleport(resolution, target, to.get());
        } else if (isFree(resolution, target)) {
            Displacement.stepAside(resolution.world(), target, user.at());
            arrive(resolution, target, from);
        }
    }

    static void swap(Resolution resolution, Actor one, Actor other) {
        Square first = one.at();
        Square second = other.at();
        if (isFree(resolution, one) && isFree(resolution, other)) {
            one.moveTo(second);
            other.moveTo(first);
            Stream.of(one, other)
                    .filter(actor -> !Occupancy.hasRoom(resolution.world(), actor, actor.at()))
                    .forEach(actor -> Displacement.settle(resolution.world(), actor));
            arrive(resolution, one, first);
            arrive(resolution, other, second);
        }
    }

    private static void arrive(Resolution resolution, Actor actor, Square from) {
        resolution.emit(new Event.Teleported(actor.id(), actor.at()));
        new ConditionTracker(resolution, actor)
                .end((held, condition) -> condition.endsOn().contains(Moment.BEING_SHOVED));
        TerrainHazards.touch(resolution, actor);
        ZoneEffects.enter(resolution, actor, from);
        Hooks.after(resolution, Moment.TELEPORTING, actor);
    }

    /** Brings one that is swallowed or clinging along with whoever carries it. */
    public static void carry(Resolution resolution, Actor actor) {
        World world = resolution.world();
        actor.carrier()
                .flatMap(world::actor)
                .filter(carrier -> actor.isPresent()
                        ? !world.touches(actor.area(), carrier.area())
                        : !actor.at().equals(carrier.at()))
                .ifPresent(carrier -> {
                    if (actor.isPresent()) {
                        Displacement.stepAside(world, actor, carrier.area().nearestTo(actor.at()));
                    } else {
                        actor.moveTo(carrier.at());
                    }
                    resolution.step(actor, actor.at());
                });
    }
}
