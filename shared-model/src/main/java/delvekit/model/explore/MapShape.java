package delvekit.model.explore;

import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Lists;
import delvekit.model.grid.Area;
import delvekit.model.grid.Routes;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.MapGround;
import delvekit.model.module.StagedMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a map's walls settle about getting around it, whatever happens in the story. */
final class MapShape {
    private static final int WAY_ROUND_FEET = 100;
    /** In squares from its door. */
    private static final int DEEPEST_CLOSET = 20;

    private final GameModule module;
    private final GameMap map;

    MapShape(GameModule module, GameMap map) {
        this.module = module;
        this.map = map;
    }

    @SuppressWarnings("unchecked")
    private <T> T remembered(MapObject thing, Supplier<T> answer) {
        return (T) module.derive(List.of(new IdentityKey(map, MapShape.class), thing.id()), Object.class, answer::get);
    }

    private static Set<Square> flood(MapGround ground, Square from, int budget, Predicate<Area> open) {
        return Routes.search(ground, Area.of(from, 1), budget, area -> open.test(area) ? 1 : 0, square -> false)
                .all()
                .map(Routes.Route::end)
                .collect(Collectors.toSet());
    }

    /** Whether there is no near way round a creature. */
    boolean isInTheWay(PlacedCreature placed) {
        return remembered(placed, () -> {
            MapGround ground = new MapGround(
                    module,
                    StagedMap.only(map, thing -> thing.when().isAlways() || thing instanceof OnEdge),
                    door -> true);
            Area body = MapGround.areaOf(module, placed);
            List<Square> around = body.squares().stream()
                    .flatMap(square -> Square.SIDES.stream()
                            .map(square::plus)
                            .filter(next -> !body.contains(next) && ground.allowsStep(square, next)))
                    .toList();
            return !around.isEmpty()
                    && !flood(ground, around.get(0), Routes.halves(WAY_ROUND_FEET), area -> !area.overlaps(body))
                            .containsAll(around);
        });
    }

    /** Whether whoever can reach one lever of a sequence can reach them all, with every door shut. */
    boolean standTogether(Lever lever) {
        return remembered(lever, () -> {
            List<Square> places = Lists.map(lever.fellows(map.all(Lever.class)), Lever::at);
            return flood(
                            new MapGround(module, map, door -> false),
                            lever.at(),
                            Routes.halves(WAY_ROUND_FEET),
                            area -> true)
                    .containsAll(places);
        });
    }

    /** The small stretches of ground to which a door is the only way. */
    List<Set<Square>> closetsBehind(Door door) {
        return remembered(door, () -> {
            MapGround ground = new MapGround(
                    module,
                    StagedMap.only(
                            map,
                            thing -> thing instanceof Door
                                    || (thing.when().isAlways() && !(thing instanceof PlacedProp))),
                    other -> !other.id().equals(door.id()));
            Area near = Area.of(door.at(), 1).grown(DEEPEST_CLOSET);
            Area beyond = near.grown(1);
            return ground.floorplan().edgesOf(door).stream()
                    .limit(1)
                    .flatMap(edge ->
                            Stream.of(List.of(edge.square(), edge.across()), List.of(edge.across(), edge.square())))
                    .flatMap(sides -> Stream.of(flood(ground, sides.get(0), Integer.MAX_VALUE, beyond::overlaps))
                            .filter(side -> !side.contains(sides.get(1))
                                    && side.stream().allMatch(near::contains)))
                    .toList();
        });
    }
}
