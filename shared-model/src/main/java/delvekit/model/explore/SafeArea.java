package delvekit.model.explore;

import delvekit.model.content.Stance;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.Spanning;
import delvekit.model.content.map.TriggerRegion;
import delvekit.model.content.scripting.ScriptTrigger;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.rules.scripting.ScriptQueue;
import delvekit.model.schema.Schema;
import delvekit.model.state.MapState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Where the party can walk without setting off anything that matters. */
final class SafeArea {
    private final RelevantFacts relevantFacts;
    private final Map<List<Object>, Set<Square>> watches = new HashMap<>();

    private final Map<List<Object>, String> regions = new HashMap<>();

    SafeArea(RelevantFacts relevantFacts) {
        this.relevantFacts = relevantFacts;
    }

    static Actor leader(World world) {
        return world.heroes().get(0);
    }

    /** The regions and traps that would run a script or start a fight. */
    List<MapObject> armed(World world) {
        return world.map().things().stream()
                .filter(thing -> thing instanceof Spanning
                        && relevantFacts.relevantObjects.isUsable(thing.id())
                        && (!world.isOpened(thing) || (thing instanceof TriggerRegion region && region.repeats())))
                .toList();
    }

    /** The same for the region that the leader stands in, where leaving it would. */
    Optional<Area> watchedWayOut(World world) {
        return world.ground().placement().near(leader(world).area()).stream()
                .filter(thing -> relevantFacts.relevantObjects.isUsable(thing.id())
                        && (thing instanceof TriggerRegion
                                ? ScriptQueue.awaits(world, ScriptTrigger.LEFT, thing, List.of())
                                : thing instanceof Lever lever && lever.plate()))
                .map(thing -> MapGround.areaOf(world.module(), thing))
                .filter(leader(world).area()::overlaps)
                .findFirst();
    }

    /** The squares from which a creature would see the party and attack. */
    Set<Square> watch(World world, Actor foe) {
        Encounter encounter =
                world.module().find(Kind.ENCOUNTER, foe.placed().encounter()).orElse(Schema.defaults(Encounter.class));
        MapState here = world.origin().here();
        return encounter.start() == Encounter.Start.SCRIPT
                ? Set.of()
                : watches.computeIfAbsent(
                        List.of(
                                world.mapRef(),
                                here.opened(),
                                here.changes().patches(),
                                foe.area(),
                                encounter.noticeRange()),
                        unused -> foe.area().grown(encounter.noticeRange() / Square.FEET).squares().stream()
                                .filter(square -> world.ground().cost(square) > 0
                                        && foe.area().feetTo(Area.of(square, 1)) <= encounter.noticeRange()
                                        && Sight.between(world.ground(), foe.area(), Area.of(square, 1)))
                                .collect(Collectors.toSet()));
    }

    /** @param sought a thing, or a creature of a band, that the party is making for */
    Set<Square> barred(World world, String sought) {
        Set<Square> barred = new HashSet<>();
        Area leader = leader(world).area();
        Ref<Encounter> band =
                world.actor(sought).map(foe -> foe.placed().encounter()).orElse(Ref.none());
        armed(world).stream()
                .filter(thing -> !thing.id().equals(sought))
                .map(thing -> ((Spanning) thing).area())
                .filter(area -> !area.overlaps(leader))
                .forEach(area -> barred.addAll(area.squares()));
        world.ground().placement().all(Lever.class).stream()
                .filter(lever -> lever.plate()
                        && !lever.id().equals(sought)
                        && !world.isOpened(lever)
                        && !leader.contains(lever.at())
                        && relevantFacts.relevantObjects.isUsable(lever.id()))
                .forEach(plate -> barred.add(plate.at()));
        for (Actor other : world.standing()) {
            if (other.stance() == Stance.NEUTRAL && other.placed().patrol().isEmpty()) {
                barred.addAll(other.area().squares());
            } else if (other.stance() == Stance.HOSTILE
                    && relevantFacts.relevantObjects.isPrey(other.placed())
                    && !other.id().equals(sought)
                    && !(band.isSet() && band.equals(other.placed().encounter()))
                    && !watch(world, other).contains(leader.corner())) {
                barred.addAll(watch(world, other));
            }
        }
        return barred;
    }

    static Optional<Routes.Route> way(World world, Set<Square> barred, Predicate<Square> goal, Area goals) {
        return Routes.towards(world.ground(), leader(world).area(), Integer.MAX_VALUE, tolls(barred), goal, goals);
    }

    private static ToIntFunction<Area> tolls(Set<Square> barred) {
        return area -> barred.contains(area.corner()) ? 0 : 1;
    }

    /** The same for any square of one stretch of ground. */
    String region(World world) {
        Set<Square> barred = barred(world, "");
        MapState here = world.origin().here();
        return regions.computeIfAbsent(
                List.of(
                        world.mapRef(),
                        leader(world).area(),
                        barred,
                        here.opened(),
                        here.found(),
                        here.changes(),
                        Lists.map(world.map().things(), MapObject::id)),
                unused -> flood(world, barred));
    }

    private String flood(World world, Set<Square> barred) {
        List<Square> squares = Routes.search(
                        world.ground(), leader(world).area(), Integer.MAX_VALUE, tolls(barred), square -> false)
                .all()
                .map(Routes.Route::end)
                .toList();
        if (squares.size() >= Routes.MOST_SQUARES) {
            relevantFacts.facts.doubts.add("a stretch of ground of more than " + Routes.MOST_SQUARES + " squares");
            return "vast";
        }
        return squares.stream()
                        .min(Comparator.comparingInt(Square::y).thenComparingInt(Square::x))
                        .orElseThrow() + " " + squares.size();
    }
}
