package delvekit.model.rules.combat;

import delvekit.model.content.effect.WorldEffect;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.Lockable;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Trap;
import delvekit.model.grid.Area;
import delvekit.model.grid.Square;
import delvekit.model.module.MapGround;
import delvekit.model.query.Identification;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.rules.placement.Restaging;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** What magic does to a map's locks, traps and secrets, and to the party's pack. */
final class WorldChanges {
    private final Resolution resolution;
    private final World world;
    private final Actor user;

    WorldChanges(Resolution resolution, Actor user) {
        this.resolution = resolution;
        this.user = user;
        world = resolution.world();
    }

    void make(WorldEffect.Change change, Square at, int feet, int most) {
        if (!user.travelsWithParty() && change != WorldEffect.Change.OPENS_LOCKS) {
            return;
        }
        List<Runnable> changes = (switch (change) {
                    case OPENS_LOCKS ->
                        near(at, feet)
                                .filter(thing -> thing instanceof Lockable shut
                                        && shut.hasLock()
                                        && !world.site().isUnlocked(thing.id())
                                        && !world.isOpened(thing)
                                        && !world.isHidden(thing))
                                .<Runnable>map(thing -> () -> unlock(thing));
                    case FINDS_SECRET_DOORS, FINDS_TRAPS ->
                        near(at, feet)
                                .filter(thing -> world.isHidden(thing)
                                        && (thing instanceof Trap) == (change == WorldEffect.Change.FINDS_TRAPS))
                                .<Runnable>map(thing -> () -> reveal(thing));
                    case IDENTIFIES_ITEMS ->
                        world.progress().pack().stream()
                                .map(ItemStack::item)
                                .filter(item -> !Identification.knows(world, item))
                                .<Runnable>map(item -> () -> PartyPack.announce(resolution, item));
                })
                .limit(Math.max(0, most))
                .toList();
        changes.forEach(Runnable::run);
        if (changes.isEmpty()) {
            resolution.emit(new Incident.NothingFound(user.id()));
        }
    }

    private Stream<MapObject> near(Square at, int feet) {
        ToIntFunction<MapObject> distance = thing -> thing instanceof OnEdge on
                ? Math.min(at.feetTo(on.at()), at.feetTo(on.edge().across()))
                : MapGround.areaOf(world.module(), thing).feetTo(Area.of(at, 1));
        return world.site().authored().things().stream()
                .filter(thing -> distance.applyAsInt(thing) <= feet && world.holds(thing.when()))
                .sorted(Comparator.comparingInt(distance));
    }

    private void unlock(MapObject thing) {
        world.site().unlock(thing.id());
        resolution.emit(new Incident.LockOpened(user.id()));
    }

    private void reveal(MapObject thing) {
        Restaging.reveal(resolution, user, thing);
    }
}
