package delvekit.model.rules;

import delvekit.model.content.GameMap;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.state.ActorState;
import delvekit.model.state.GameState;
import delvekit.model.state.MapState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records of what a world is not using just now: the other maps, and the creatures who are absent from this one. */
final class Archive {
    private final GameState origin;
    private final List<MapState> maps;
    private final Map<String, ActorState> absent = new LinkedHashMap<>();

    Archive(GameState origin) {
        this.origin = origin;
        maps = new ArrayList<>(origin.maps());
    }

    /** Takes a map's record out, for as long as the party is there. */
    MapState open(GameModule module, Ref<GameMap> map) {
        MapState here =
                maps.stream().filter(each -> each.map().equals(map)).findFirst().orElse(MapState.untouched(map));
        maps.remove(here);
        here = Shifts.fitted(module, here);
        absent.clear();
        here.actors().forEach(each -> absent.putIfAbsent(each.id(), each));
        return here;
    }

    /** Makes another map as it was drawn. */
    void renew(Ref<GameMap> map) {
        maps.removeIf(each -> each.map().equals(map));
    }

    /** Changes the records of the other maps. */
    void amend(UnaryOperator<MapState> change) {
        maps.replaceAll(change);
    }

    void close(World world) {
        maps.add(record(world));
    }

    @Nullable
    ActorState recall(String actor) {
        return absent.get(actor);
    }

    @Nullable
    ActorState forget(String actor) {
        return absent.remove(actor);
    }

    void keep(Actor actor) {
        absent.put(actor.id(), actor.state());
    }

    private MapState record(World world) {
        Site site = world.site();
        return new MapState(
                world.mapRef(),
                site.authored().origin(),
                kept(world, List.copyOf(absent.values()), false)
                        .filter(state -> !state.equals(ActorState.untouched(state.id())))
                        .toList(),
                List.copyOf(site.worked),
                List.copyOf(site.found),
                List.copyOf(site.unlocked),
                world.conjured(),
                world.summoned(),
                site.changes(),
                site.traces);
    }

    /** A creature that is missing for now keeps its record, so that mending or undoing the edit brings it back as it was. */
    private static Stream<ActorState> kept(World world, List<ActorState> before, boolean heroes) {
        return Stream.concat(
                world.actors().stream()
                        .filter(actor -> actor.isHero() == heroes)
                        .map(Actor::state),
                before.stream().filter(state -> world.actor(state.id()).isEmpty()));
    }

    GameState freeze(World world, int ticks) {
        Progress progress = world.progress();
        List<MapState> changed = Lists.plus(maps, record(world)).stream()
                .filter(each -> !each.equals(MapState.untouched(each.map())))
                .sorted(Comparator.comparing(each -> each.map().id()))
                .toList();
        return new GameState(
                origin.seed(),
                origin.clock() + ticks,
                progress.paces,
                world.mapRef(),
                kept(
                                world,
                                Lists.without(
                                        origin.heroes(),
                                        hero -> progress.saga.departed().contains(hero.id())),
                                true)
                        .toList(),
                changed,
                progress.gold(),
                progress.pack(),
                List.copyOf(progress.won),
                progress.story,
                progress.conversation,
                progress.scene,
                List.copyOf(progress.queued),
                progress.saga,
                progress.expedition,
                world.battle(),
                progress.ending);
    }
}
