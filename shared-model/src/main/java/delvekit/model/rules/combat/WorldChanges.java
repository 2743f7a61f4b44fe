package delvekit.model.rules.combat;

import delvekit.model.content.effect.WorldEffect;
import delvekit.model.content.item.ItemStack;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.Trap;
import delvekit.model.content.scenery.Terrain;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Edge;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.query.Identification;
import delvekit.model.rules.Event;
import delvekit.model.rules.Incident;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.rules.placement.Restaging;
import delvekit.model.sheet.MagicItems;
import delvekit.model.state.ActiveCondition;
import delvekit.model.state.MapChanges;
import delvekit.model.text.Text;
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
        if (change == WorldEffect.Change.OPENS_A_PASSAGE) {
            tunnel(at, feet / Square.FEET);
            return;
        }
        if (!user.travelsWithParty() && change != WorldEffect.Change.OPENS_LOCKS) {
            return;
        }
        List<Runnable> changes = (switch (change) {
                    case OPENS_LOCKS ->
                        near(at, feet)
                                .filter(thing -> world.site().isLocked(thing) && !world.isHidden(thing))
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
                    case SENSES_MAGIC ->
                        auras(at, feet)
                                .<Runnable>map(
                                        where -> () -> resolution.emit(new Incident.MagicSensed(user.id(), where)));
                    case OPENS_A_PASSAGE -> Stream.<Runnable>empty();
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
                ? world.site().sidesOf(on).stream().mapToInt(at::feetTo).min().orElse(Integer.MAX_VALUE)
                : MapGround.areaOf(world.module(), thing).feetTo(Area.of(at, 1));
        return world.site().authored().things().stream()
                .filter(thing -> distance.applyAsInt(thing) <= feet && world.holds(thing.when()))
                .sorted(Comparator.comparingInt(distance));
    }

    /** Strangers who bear spells or magic gear, zones of spells, and what is magic among the party's unknown finds. */
    private Stream<Text> auras(Square at, int feet) {
        GameModule module = world.module();
        Area middle = Area.of(at, 1);
        return Stream.of(
                        world.standing().stream()
                                .filter(other -> !other.travelsWithParty()
                                        && middle.feetTo(other.area()) <= feet
                                        && world.sees(user, other)
                                        && (other.conditions().stream().anyMatch(ActiveCondition::magical)
                                                || other.sheet().equipment().stream()
                                                        .anyMatch(item -> MagicItems.isMagic(module, item))))
                                .map(other -> Text.of(other.name())),
                        world.zones().stream()
                                .filter(each -> each.state().spell().isSet()
                                        && each.squares().stream().anyMatch(square -> at.feetTo(square) <= feet))
                                .map(each -> each.zone().shownName()),
                        world.progress().pack().stream()
                                .map(ItemStack::item)
                                .filter(ref -> !Identification.knows(world, ref)
                                        && module.find(Kind.ITEM, ref)
                                                .filter(item -> MagicItems.isMagic(module, item))
                                                .isPresent())
                                .map(ref -> Identification.name(world, ref)))
                .flatMap(each -> each);
    }

    /** Straight from the user, through the first rock or wall that it meets. */
    private void tunnel(Square towards, int depth) {
        Square start = user.area().nearestTo(towards);
        Square way = towards.plus(-start.x(), -start.y());
        Square step = Math.abs(way.x()) >= Math.abs(way.y())
                ? new Square(Integer.signum(way.x()), 0)
                : new Square(0, Integer.signum(way.y()));
        MapChanges before = world.site().changes();
        Ref<Terrain> floor = world.ground().terrainRef(start);
        MapGround ground = world.ground();
        Square here = start;
        for (int i = 0;
                i < depth
                        && !step.equals(Square.ZERO)
                        && !world.isOverland()
                        && world.map().bounds().contains(here.plus(step));
                i++) {
            Edge edge = Edge.between(here, here.plus(step));
            Square next = here.plus(step);
            if (ground.wall(edge) != null) {
                world.site().change(changes -> changes.plus(new MapChanges.Breach(edge.square(), edge.border())));
            }
            if (ground.blocksSight(next)) {
                world.site().change(changes -> changes.plus(new MapChanges.Patch(next, 1, 1, floor)));
            }
            here = next;
        }
        new Restaging(resolution).restage();
        resolution.emit(
                before.equals(world.site().changes()) ? new Incident.NothingFound(user.id()) : new Event.Reshaped());
    }

    private void unlock(MapObject thing) {
        world.site().unlock(thing.id());
        resolution.emit(new Incident.LockOpened(user.id()));
    }

    private void reveal(MapObject thing) {
        Restaging.reveal(resolution, user, thing);
    }
}
