package delvekit.model.rules;

import delvekit.model.content.GameMap;
import delvekit.model.content.Hook;
import delvekit.model.content.Thing;
import delvekit.model.core.Limits;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps the heroes together, and finds room for anyone who has none. */
final class Party {
    /** How much further than the leader a follower will walk, in half squares. */
    private static final int DETOUR = 120;
    /** Room within this many squares that connects to the rest is better than nearer room behind a wall. */
    private static final int NEARBY = 4;

    private Party() {}

    /** Each follower goes to the free square nearest the leader that it can walk to, favouring the leader's trail. The helpless are carried. */
    static void follow(Play play, Actor leader, List<Square> trail) {
        World world = play.world();
        List<Actor> followers = Lists.without(world.heroes(), hero -> hero.equals(leader));

        if (world.isOverland()) {
            followers.forEach(hero -> hero.moveTo(leader.at()));
            return;
        }
        Set<Square> taken = new HashSet<>(leader.area().squares());

        Routes near = Ways.search(world, leader, Routes.halves(NEARBY * 2 * Square.FEET), true, square -> false);
        for (Actor hero : followers) {
            Square behind = trail.get(Math.max(0, trail.size() - 3));
            Optional<Square> spot = near.all()
                    .filter(route -> world.ground().fits(hero.areaAt(route.end()))
                            && !world.ground().placement().hasExit(route.end())
                            && Collections.disjoint(
                                    taken, hero.areaAt(route.end()).squares()))
                    .min(Comparator.comparingInt((Routes.Route route) ->
                                    route.halves() * 2 + route.end().feetTo(behind))
                            .thenComparingInt(route -> route.end().feetTo(hero.at())))
                    .map(Routes.Route::end);
            spot.flatMap(end -> Ways.search(world, hero, trail.size() * 6 + DETOUR, true, end::equals)
                            .to(end))
                    .filter(route -> route.halves() > 0)
                    .ifPresent(route -> {
                        hero.moveTo(route.end());
                        play.emit(new Event.Moved(hero.id(), route.steps()));
                    });
            taken.addAll(hero.area().squares());
        }
        followers.stream()
                .filter(hero -> !world.hasRoom(hero, hero.at()))
                .forEach(hero -> stepAside(world, hero, hero.at()));
    }

    static void travel(Play play, Thing.Exit exit) {
        World world = play.world();
        if (world.module().find(Kind.MAP, exit.to()).isEmpty()) {
            play.notice(
                    "This exit leads nowhere" + (exit.to().isSet() ? ": there is no map \"" + exit.to() + "\"." : "."));
            return;
        }
        Ref<GameMap> from = world.mapRef();
        travel(play, exit.to(), () -> {
            List<Thing.Exit> ends = world.site().authored().all(Thing.Exit.class);
            return Stream.concat(
                            ends.stream().filter(end -> end.id().equals(exit.otherEnd())),
                            ends.stream().filter(back -> back.to().equals(from) && !back.equals(exit)))
                    .findFirst()
                    .map(Thing::at)
                    .orElse(world.map().start());
        });
    }

    /** @param arrival asked once the party is on the new map */
    static void travel(Play play, Ref<GameMap> to, Supplier<Square> arrival) {
        World world = play.world();
        world.enter(to);
        world.progress().expedition = world.progress().expedition.withWayBack(Optional.empty());
        land(world, arrival.get());
        Refit.mendMap(play);
        play.emit(new Event.Travelled(world.module().shownName(GameMap.class, to)));
        arrive(play);
    }

    /** For a tester. On the same map it sets off nothing on the way. */
    static void teleport(Play play, Ref<GameMap> to, Square at, String first) {
        World world = play.world();
        if (to.equals(world.mapRef())) {
            land(world, at);
            world.actor(first).filter(Actor::isHero).ifPresent(hero -> {
                Actor head = world.heroes().get(0);
                Square other = hero.at();
                hero.moveTo(head.at());
                head.moveTo(other);
                play.unseen(() -> Refit.makeRoom(play));
            });
            world.heroes().forEach(hero -> play.emit(new Event.Teleported(hero.id(), hero.at())));
            return;
        }
        if (world.battle().isPresent()) {
            new Battles(play).end(Event.BattleEnded.Verdict.BROKEN_OFF);
        }
        travel(play, to, () -> at);
    }

    static void land(World world, Square at) {
        gather(world, at);
        // On an overland map the party sets out from the place itself.
        world.heroes().stream()
                .filter(hero -> world.isOverland() && world.hasRoom(hero, at))
                .forEach(hero -> hero.moveTo(at));
    }

    static void arrive(Play play) {
        Vision.explore(play);
        Cues.fire(play, Hook.Occasion.ENTERED);
        new Devices(play).enter(play.world().heroes().get(0), region -> false);
    }

    /** Stands the party around a square, the leader nearest. */
    static void gather(World world, Square at) {
        Square nowhere = new Square(-Limits.MAP_SIDE, -Limits.MAP_SIDE);
        world.heroes().forEach(hero -> hero.moveTo(nowhere));
        world.heroes().forEach(hero -> stepAside(world, hero, at));
    }

    /** Moves a creature to the nearest harmless room, on its friends' side of any wall. It stays put if there is none. */
    static void stepAside(World world, Actor actor, Square wanted) {
        Square from = world.map().bounds().nearestTo(wanted);

        Predicate<Square> free = square -> world.hasRoom(actor, square)
                && !new Gait(world, actor).isHazardous(actor.areaAt(square))
                && !world.ground().placement().hasExit(square);
        // From open ground, near means a short walk, so that nobody lands behind a wall.
        boolean open = world.ground().cost(from) > 0;
        Area anchor = open
                ? Area.of(from, 1)
                : world.standing().stream()
                        .filter(friend -> !friend.equals(actor)
                                && friend.sidesWith(actor)
                                && world.ground().fits(friend.area()))
                        .map(friend -> Area.of(friend.at(), 1))
                        .min(Comparator.comparingInt(area -> area.corner().feetTo(from)))
                        .orElse(Area.of(from, 1));
        Comparator<Square> nearest =
                Comparator.comparingDouble(square -> Math.hypot(square.x() - from.x(), square.y() - from.y()));
        Optional<Square> connected = Routes.search(
                        world.ground(), anchor, Routes.halves(NEARBY * 3 * Square.FEET), area -> 1, square -> false)
                .all()
                .filter(route -> open || route.end().feetTo(from) <= NEARBY * Square.FEET)
                .sorted(Comparator.comparingInt((Routes.Route route) -> open ? route.halves() : 0)
                        .thenComparing(Routes.Route::end, nearest))
                .map(Routes.Route::end)
                .filter(free)
                .findFirst();
        actor.moveTo(connected
                .or(() -> IntStream.iterate(
                                2,
                                reach -> reach
                                        <= 2
                                                * Math.max(
                                                        world.map().width(),
                                                        world.map().height()),
                                reach -> reach * 2)
                        .boxed()
                        .flatMap(reach ->
                                Area.of(from, 1).grown(reach).squares().stream().filter(free).min(nearest).stream())
                        .findFirst())
                .orElse(from));
    }
}
