package delvekit.model.engine;

import delvekit.model.content.Stance;
import delvekit.model.content.creature.Faction;
import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Sight;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.schema.Schema;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Sets an encounter up as if the party had just walked into it. */
public final class Skirmish {
    private Skirmish() {}

    /** A state in which the fight starts as soon as it is loaded. Throws {@link BadInput} if the encounter is on no map. */
    public static GameState of(GameModule module, Ref<Encounter> encounter) {
        return of(module, encounter, Schema.defaults(GameState.class));
    }

    /** @param from a game whose party and story it takes */
    public static GameState of(GameModule module, Ref<Encounter> encounter, GameState from) {
        Predicate<PlacedCreature> member = placed -> placed.encounter().equals(encounter);
        Map.Entry<Ref<GameMap>, GameMap> where = module.all(Kind.MAP).entrySet().stream()
                .filter(each ->
                        each.getValue().all(PlacedCreature.class).stream().anyMatch(member))
                .findFirst()
                .orElseThrow(() -> new BadInput("No creature of " + module.of(Encounter.class, encounter)
                        + " is on a map. Place some with the painter, and give them this encounter."));
        GameMap map = where.getValue();
        Resolution resolution = new Resolution(Engine.world(module, from.withMap(where.getKey())), Dice.seeded(0));
        World world = resolution.world();
        if (world.heroes().isEmpty()) {
            throw new BadInput("The party has no heroes. Add one under Party in the module's settings.");
        }
        // Whatever point of the story it waits for has come.
        map.all(PlacedCreature.class).stream()
                .filter(member)
                .filter(placed -> !placed.when().isAlways())
                .forEach(placed -> world.site()
                        .change(changes -> changes.without(placed.id()).plus(placed.withWhen(StoryCondition.ALWAYS))));
        List<EncounterRegion> regions = Lists.without(
                map.all(EncounterRegion.class), region -> !region.encounter().equals(encounter));
        regions.forEach(region -> world.site().markWorked(region.id()));
        world.restage();
        List<Actor> foes = world.band(encounter);
        Displacement.gather(
                world,
                approach(
                        world,
                        foes,
                        regions,
                        module.find(Kind.ENCOUNTER, encounter)
                                .map(Encounter::noticeRange)
                                .orElse(0)));
        for (Actor foe : foes) {
            if (foe.stance() == Stance.NEUTRAL
                    && foes.stream()
                            .noneMatch(other -> other.placed().faction().isSet()
                                    && module.find(Kind.FACTION, other.placed().faction())
                                            .map(Faction::party)
                                            .equals(Optional.of(Stance.HOSTILE)))) {
                foe.provoke();
            }
            resolution.rouse(foe);
        }
        if (foes.stream().noneMatch(foe -> foe.stance() == Stance.HOSTILE)) {
            throw new BadInput(
                    "None of the creatures of " + module.of(Encounter.class, encounter) + " is hostile to the party.");
        }
        return world.freeze(0);
    }

    /** The first square on the way from the map's start at which the party would be noticed. It opens the doors on that way. */
    private static Square approach(World world, List<Actor> foes, List<EncounterRegion> regions, int range) {
        GameMap map = world.site().authored();
        MapGround open = new MapGround(world.module(), map, door -> true);
        Predicate<Square> noticed =
                square -> regions.stream().anyMatch(region -> region.area().contains(square))
                        || foes.stream()
                                .anyMatch(foe -> foe.area().feetTo(Area.of(square, 1)) <= range
                                        && Sight.between(world.ground(), foe.area(), Area.of(square, 1)));
        Optional<Routes.Route> way = Routes.search(open, Area.of(map.start(), 1), Integer.MAX_VALUE, area -> 1, noticed)
                .all()
                .reduce((first, last) -> last)
                .filter(route -> noticed.test(route.end()));
        List<Square> steps =
                Lists.both(List.of(map.start()), way.map(Routes.Route::steps).orElse(List.of()));
        map.all(Door.class).stream()
                .filter(door -> !world.isOpened(door)
                        && world.ground().floorplan().edgesOf(door).stream()
                                .anyMatch(edge -> steps.contains(edge.square()) && steps.contains(edge.across())))
                .forEach(world::toggle);
        world.restage();
        // Where no way leads there, the party stands as far off as it could while still in sight.
        return way.map(Routes.Route::end)
                .orElseGet(() -> foes.stream()
                        .limit(1)
                        .flatMap(foe -> Routes.search(
                                        world.ground(),
                                        Area.of(foe.at(), 1),
                                        Routes.halves(range),
                                        area -> 1,
                                        square -> false)
                                .all())
                        .map(Routes.Route::end)
                        .filter(noticed)
                        .reduce((near, far) -> far)
                        .orElse(map.start()));
    }
}
