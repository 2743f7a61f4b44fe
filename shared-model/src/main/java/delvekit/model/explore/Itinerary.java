package delvekit.model.explore;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.GameMap;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.module.GameModule;
import delvekit.model.playtest.Timeline;
import delvekit.model.query.Levelling;
import delvekit.model.sheet.ExperienceTable;
import delvekit.model.state.GameState;
import delvekit.model.world.Actor;
import delvekit.model.world.World;
import java.util.ArrayList;
import java.util.List;

/** A playthrough map by map, with what the party gains on each.
 * @param experience for each hero, in all */
public record Itinerary(List<Stay> stays, int experience, int gold) {
    /**
     * One visit to a map.
     *
     * @param experience gained there by each hero
     * @param gold gained there, less what was spent
     */
    public record Stay(Ref<GameMap> map, int experience, int gold, List<Fight> fights) {}

    /** @param level the party's, by its experience as the fight begins */
    public record Fight(Ref<Encounter> encounter, int level) {
        public String describe(GameModule module) {
            return (encounter.isSet() ? module.of(Encounter.class, encounter) : "A fight") + " at level " + level;
        }
    }

    public static Itinerary of(GameModule module, Timeline played) {
        List<Stay> stays = new ArrayList<>();
        List<Fight> fights = new ArrayList<>();
        World first = Engine.world(module, played.start());
        World arrival = first;
        World last = first;
        Ref<GameMap> map = first.mapRef();
        boolean fighting = false;
        for (GameState state : Lists.both(
                List.of(played.start()),
                played.past().stream().map(Timeline.Beat::after).toList())) {
            last = Engine.world(module, state);
            if (!state.map().equals(map)) {
                stays.add(stay(map, arrival, last, fights));
                map = state.map();
                arrival = last;
            }
            if (state.battle().isPresent() && !fighting) {
                fights.add(new Fight(
                        state.battle().get().encounter(), level(last.heroes().get(0))));
            }
            fighting = state.battle().isPresent();
        }
        stays.add(stay(map, arrival, last, fights));
        Stay whole = stay(map, first, last, fights);
        return new Itinerary(List.copyOf(stays), whole.experience(), whole.gold());
    }

    private static Stay stay(Ref<GameMap> map, World from, World to, List<Fight> fights) {
        Stay stay = new Stay(
                map,
                earned(to) - earned(from),
                to.progress().gold() - from.progress().gold(),
                List.copyOf(fights));
        fights.clear();
        return stay;
    }

    private static int earned(World world) {
        return world.heroes().get(0).earned();
    }

    private static int level(Actor hero) {
        int level = hero.sheet().level();
        while (level < Levelling.cap(hero) && hero.experience() >= ExperienceTable.needed(level + 1)) {
            level++;
        }
        return level;
    }
}
