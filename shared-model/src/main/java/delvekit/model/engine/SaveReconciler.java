package delvekit.model.engine;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.BadInput;
import delvekit.model.core.Dice;
import delvekit.model.core.Ref;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.exploration.MapReconciler;
import delvekit.model.rules.exploration.Travel;
import delvekit.model.rules.loot.PartyPack;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.placement.Spawning;
import delvekit.model.rules.story.ScriptRunner;
import delvekit.model.state.GameState;
import delvekit.model.state.Tally;
import delvekit.model.world.Actor;
import delvekit.model.world.MapOffset;
import delvekit.model.world.World;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Bends a state to a module that has changed since it was saved, and tells of each adjustment. */
final class SaveReconciler {
    private SaveReconciler() {}

    static Resolution apply(GameModule module, GameState saved) {
        boolean mapGone = module.find(Kind.MAP, saved.map()).isEmpty();
        module.entry(Kind.MAP, saved.map().id()).filter(unreadable -> mapGone).ifPresent(entry -> {
            throw new BadInput("The party is on " + entry.file() + ", which cannot be read. Mend it first.");
        });
        GameState state = mapGone
                ? saved.withMap(startMap(module)).withBattle(Optional.empty())
                : MapOffset.fitted(module, saved);
        World world = Engine.world(module, state);
        if (world.heroes().isEmpty()) {
            throw new BadInput("The party has no heroes. Add one under Party in the module's settings.");
        }
        Resolution resolution = new Resolution(world, Dice.seeded(state.seed()));
        if (mapGone) {
            Displacement.gather(world, world.map().start());
            if (saved.map().isSet()) {
                resolution.notice("The map \"" + saved.map() + "\" is gone, so the party is at the start of "
                        + module.of(GameMap.class, state.map()) + ".");
            }
        }
        world.heroes().stream()
                .filter(hero -> !mapGone
                        && saved.heroes().stream().noneMatch(known -> known.id().equals(hero.id())))
                .forEach(hero -> {
                    Displacement.stepAside(world, hero, hero.at());
                    resolution.notice(hero.name() + " joins the party.");
                });
        world.heroes().forEach(hero -> bringBelongings(world, hero));
        OrphanedState.tell(resolution);
        MapReconciler.mendMap(resolution);
        world.battle().ifPresent(fight -> Spawning.mendOrder(resolution, fight));
        new ScriptRunner(resolution).resume();
        if (mapGone) {
            Travel.arrive(resolution);
        }
        return resolution;
    }

    /** A hero's loot and gold go to the party once, whether it began with them or an edit has just given them. */
    private static void bringBelongings(World world, Actor hero) {
        Map<String, Integer> owned = new TreeMap<>(Map.of("", hero.creature().gold()));
        hero.creature().loot().stream()
                .filter(stack -> world.module().find(Kind.ITEM, stack.item()).isPresent())
                .forEach(stack -> owned.merge(stack.item().id(), stack.count(), Integer::sum));
        owned.forEach((item, count) -> {
            PartyPack.identify(world, Ref.to(item));
            int more = count - hero.tallies().get(Tally.Sort.BROUGHT, item);
            if (more > 0) {
                hero.tallies()
                        .add(
                                Tally.Sort.BROUGHT,
                                item,
                                item.isEmpty()
                                        ? world.progress().addGold(more)
                                        : world.progress().add(Ref.to(item), more));
            }
        });
    }

    private static Ref<GameMap> startMap(GameModule module) {
        return Stream.concat(Stream.of(module.manifest().startMap().id()), module.ids(Kind.MAP).stream())
                .filter(id -> module.find(Kind.MAP, id).isPresent())
                .findFirst()
                .map(Ref::<GameMap>to)
                .orElseThrow(
                        () -> new BadInput("The module has no map that can be played. Add one, or mend its file."));
    }
}
