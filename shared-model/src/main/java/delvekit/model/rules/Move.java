package delvekit.model.rules;

import delvekit.model.content.Thing;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Walks to a square. Outside a fight the party follows, and the walk stops where an enemy notices. */
public record Move(String actor, Square to) implements Command {
    private static final int PACES_IN_A_ROUND = 6;

    @Override
    public Optional<String> refusal(World world) {
        return Turn.check(
                world,
                actor,
                mover -> Turn.refuseIf(to.equals(mover.at()), mover.name() + " is already there.")
                        .or(() -> Turn.refuseIf(
                                !world.ground().fits(mover.areaAt(to)), "There is no room to stand there."))
                        .or(() -> Turn.refuseIf(
                                !world.hasRoom(mover, to)
                                        && (world.battle().isPresent()
                                                || world.actorAt(to)
                                                        .filter(Actor::isHero)
                                                        .isEmpty()),
                                "Someone is in the way."))
                        .or(() -> Turn.refuseIf(
                                route(world).isEmpty(),
                                world.battle().isPresent()
                                        ? mover.name() + " cannot get there this turn."
                                        : "There is no way there.")));
    }

    /** The route that the move would take. */
    public Optional<Routes.Route> route(World world) {
        return world.actor(actor).flatMap(mover -> Ways.to(world, mover, Turn.movement(world, mover), to::equals));
    }

    @Override
    public void perform(Play play) {
        World world = play.world();
        Actor mover = play.actor(actor);
        Routes.Route route = route(world).orElseThrow();
        boolean exploring = world.battle().isEmpty();
        List<Square> trail = new ArrayList<>(List.of(mover.at()));
        int shown = 1;
        for (Square step : route.steps()) {
            mover.moveTo(step);
            trail.add(step);
            if (Ways.hazardous(world, mover.area())) {
                play.emit(new Event.Moved(actor, List.copyOf(trail.subList(shown, trail.size()))));
                shown = trail.size();
                burn(play, mover);
            }
            if (exploring && ++world.progress().paces >= PACES_IN_A_ROUND) {
                world.progress().paces = 0;
                play.countDown((anyone, anything) -> true);
            }
            if (mover.isDown() || (exploring && !new Battles(play).watchers().isEmpty())) {
                break;
            }
        }
        if (shown < trail.size()) {
            play.emit(new Event.Moved(actor, List.copyOf(trail.subList(shown, trail.size()))));
        }
        play.spend(route.halves(), false);
        if (exploring) {
            Party.follow(play, mover, trail);
            world.map().all(Thing.Exit.class).stream()
                    .filter(exit -> mover.area().contains(exit.at()))
                    .findFirst()
                    .ifPresent(exit -> Party.travel(play, exit));
        } else if (!world.hasRoom(mover, mover.at())) {
            // It fell while passing through a friend's square.
            Party.stepAside(world, mover, mover.at());
        }
    }

    private static void burn(Play play, Actor mover) {
        mover.area().squares().stream()
                .map(play.world().ground()::terrain)
                .distinct()
                .forEach(terrain -> new Strike(
                                play,
                                new Strike.Source(
                                        mover,
                                        terrain.name(),
                                        "ground " + mover.at(),
                                        mover.sheet().level(),
                                        0),
                                mover)
                        .apply(terrain.effects()));
    }
}
