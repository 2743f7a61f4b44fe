package delvekit.model.rules;

import delvekit.model.content.GameMap;
import delvekit.model.content.Hook;
import delvekit.model.content.Thing;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Takes the party to another map. */
final class Party {

    private Party() {}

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
        world.progress().setExpedition(world.progress().expedition().withWayBack(Optional.empty()));
        MakingRoom.land(world, arrival.get());
        MapReconciler.mendMap(play);
        play.emit(new Event.Travelled(world.module().shownName(GameMap.class, to)));
        arrive(play);
    }

    /** For a tester. On the same map it sets off nothing on the way. */
    static void teleport(Play play, Ref<GameMap> to, Square at, String first) {
        World world = play.world();
        if (to.equals(world.mapRef())) {
            MakingRoom.land(world, at);
            world.actor(first).filter(Actor::isHero).ifPresent(hero -> {
                Actor head = world.heroes().get(0);
                Square other = hero.at();
                hero.moveTo(head.at());
                head.moveTo(other);
                play.unseen(() -> MakingRoom.makeRoom(play));
            });
            world.heroes().forEach(hero -> play.emit(new Event.Teleported(hero.id(), hero.at())));
            return;
        }

        travel(play, to, () -> at);
    }

    static void arrive(Play play) {
        FogOfWar.explore(play);
        Cues.fire(play, Hook.Occasion.ENTERED);
        new RegionEntry(play).enter(play.world().heroes().get(0), region -> false);
    }
}
