package delvekit.model.rules.exploration;

import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapExit;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.rules.Event;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.placement.RegionEntry;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Takes the party to another map. */
public final class Travel {

    private Travel() {}

    public static void travel(Resolution resolution, MapExit exit) {
        World world = resolution.world();
        if (world.module().find(Kind.MAP, exit.to()).isEmpty()) {
            resolution.notice(
                    "This exit leads nowhere" + (exit.to().isSet() ? ": there is no map \"" + exit.to() + "\"." : "."));
            return;
        }
        Ref<GameMap> from = world.mapRef();
        travel(resolution, exit.to(), () -> {
            List<MapExit> ends = world.site().authored().all(MapExit.class);
            return Stream.concat(
                            ends.stream().filter(end -> end.id().equals(exit.otherEnd())),
                            ends.stream().filter(back -> back.to().equals(from) && !back.equals(exit)))
                    .findFirst()
                    .map(MapObject::at)
                    .orElse(world.map().start());
        });
    }

    /** @param arrival asked once the party is on the new map */
    public static void travel(Resolution resolution, Ref<GameMap> to, Supplier<Square> arrival) {
        World world = resolution.world();
        ScriptQueue.fire(resolution, ScriptTrigger.LEFT);
        world.enter(to);
        world.progress().setExpedition(world.progress().expedition().withWayBack(Optional.empty()));
        Displacement.land(world, arrival.get());
        MapReconciler.mendMap(resolution);
        resolution.emit(new Event.Travelled(world.module().shownName(GameMap.class, to)));
        arrive(resolution);
    }

    /** For a tester. On the same map it sets off nothing on the way. */
    public static void teleport(Resolution resolution, Ref<GameMap> to, Square at, String first) {
        World world = resolution.world();
        if (to.equals(world.mapRef())) {
            Displacement.land(world, at);
            world.actor(first).filter(Actor::isHero).ifPresent(hero -> {
                Actor head = world.heroes().get(0);
                Square other = hero.at();
                hero.moveTo(head.at());
                head.moveTo(other);
                resolution.unseen(() -> Displacement.makeRoom(resolution));
            });
            world.heroes().forEach(hero -> resolution.emit(new Event.Teleported(hero.id(), hero.at())));
            return;
        }

        travel(resolution, to, () -> at);
    }

    public static void arrive(Resolution resolution) {
        FogOfWar.explore(resolution);
        ScriptQueue.fire(resolution, ScriptTrigger.ENTERED);
        new RegionEntry(resolution).enter(resolution.world().heroes().get(0), region -> false);
    }
}
