package delvekit.model.rules.story;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lever;
import delvekit.model.content.map.MapLight;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.PlacedProp;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.rules.Resolution;
import delvekit.model.rules.exploration.Travel;
import delvekit.model.rules.loot.LootDrops;
import delvekit.model.rules.placement.Displacement;
import delvekit.model.rules.placement.Mechanisms;
import delvekit.model.rules.placement.Restaging;
import delvekit.model.script.Instruction;
import delvekit.model.script.Story;
import delvekit.model.script.YarnNode;
import delvekit.model.script.runner.Interpreter;
import delvekit.model.state.MapChanges;
import delvekit.model.state.MapTraces;
import delvekit.model.world.Actor;
import delvekit.model.world.GameProgress;
import delvekit.model.world.MapSite;
import delvekit.model.world.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Takes back what play has done to one thing, fight, conversation or map. The party keeps what it gained. */
public final class ObjectReset {
    private final Resolution resolution;
    private final World world;
    private final GameProgress progress;

    public ObjectReset(Resolution resolution) {
        this.resolution = resolution;
        world = resolution.world();
        progress = world.progress();
    }

    /** One on the party's map. */
    public void thing(String id) {
        drawn(world.mapRef()).thing(id).ifPresent(this::thing);
    }

    private GameMap drawn(Ref<GameMap> map) {
        return world.module().find(Kind.MAP, map).orElseThrow();
    }

    /** @param trigger a hook's key, or the id of a region on this map */
    public void trigger(String trigger, boolean spent) {
        if (world.site().authored().thing(trigger).isEmpty()) {
            unfire(trigger::equals);
            progress.setSaga(
                    spent ? progress.saga().withFired(Lists.plus(progress.saga().fired(), trigger)) : progress.saga());
        } else if (spent) {
            world.site().markWorked(trigger);
        } else {
            world.site().unmarkWorked(trigger);
        }
    }

    private void unfire(Predicate<String> key) {
        progress.setSaga(progress.saga().withFired(Lists.without(progress.saga().fired(), key)));
    }

    private void forgetVariables(Predicate<String> name) {
        progress.setStory(progress.story()
                .withVariables(Lists.without(progress.story().variables(), variable -> name.test(variable.name()))));
    }

    /** What the story, rather than its map, remembers of it. */
    private void forget(MapObject thing) {
        unfire(key -> key.startsWith(thing.id() + " "));
        forgetVariables(name ->
                name.startsWith(thing.id() + "/") || (thing instanceof Lever lever && name.equals(lever.scriptName())));
        if (thing instanceof PlacedCreature placed) {
            forget(placed.encounter());
        }
    }

    private void forget(Ref<Encounter> encounter) {
        progress.forgetWon(encounter);
        progress.setSaga(progress.saga()
                .withPaused(Lists.without(
                        progress.saga().paused(), each -> each.encounter().equals(encounter))));
        unfire(key -> key.startsWith("encounter " + encounter + " "));
    }

    private void thing(MapObject thing) {
        MapSite site = world.site();
        if (thing instanceof Lever lever) {
            resolution.unseen(() -> new Mechanisms(resolution).set(lever, false));
        }
        forget(thing);
        if (thing instanceof PlacedProp || thing instanceof MapLight) {
            site.change(changes -> changes.restoring(thing.id()));
        }
        site.forget(thing.id());
        LootDrops.replace(
                world, Lists.without(world.traces().piles(), pile -> !pile.id().equals(thing.id())), List.of());
        if (thing instanceof PlacedCreature placed
                && world.actor(placed.id()).filter(Actor::isHero).isEmpty()) {
            // Taking it off first drops the actor, so that it comes back from its definition.
            site.change(changes -> changes.without(placed.id()));
            world.restage();
            world.population().forget(placed.id());
            site.change(changes -> changes.restoring(placed.id()));
        }
    }

    private static boolean belongs(MapObject thing, Ref<Encounter> encounter) {
        return (thing instanceof PlacedCreature placed && placed.encounter().equals(encounter))
                || (thing instanceof EncounterRegion region
                        && region.encounter().equals(encounter));
    }

    public void encounter(Ref<Encounter> encounter) {
        forget(encounter);
        world.site().changes().spawned().stream()
                .filter(placed -> belongs(placed, encounter))
                .forEach(placed -> world.site().change(changes -> changes.without(placed.id())));
        drawn(world.mapRef()).things().stream()
                .filter(thing -> belongs(thing, encounter))
                .forEach(this::thing);
        world.archive().amend(record -> {
            List<MapObject> members = world.module().find(Kind.MAP, record.map()).stream()
                    .flatMap(
                            map -> Stream.<MapObject>concat(map.things().stream(), record.changes().spawned().stream()))
                    .filter(thing -> belongs(thing, encounter))
                    .toList();
            members.forEach(this::forget);
            return record.without(members.stream().map(MapObject::id).toList());
        });
    }

    /** The node and all that it leads to. */
    public void conversation(String title) {
        Set<String> marks = new HashSet<>();
        for (YarnNode node : world.module().program().reachedFrom(title)) {
            marks.addAll(List.of(node.title(), node.key()));
            for (Instruction step : node.steps()) {
                step.lines().forEach(line -> marks.addAll(List.of(line.id(), Interpreter.CHOSEN + line.id())));
                marks.addAll(step instanceof Instruction.Once once ? once.ids() : List.of());
            }
        }
        Story story = progress.story();
        progress.setStory(new Story(
                story.variables(),
                Lists.without(story.visits(), each -> marks.contains(each.node())),
                Lists.without(story.seen(), each -> marks.contains(each.node())),
                story.turn()));
        unfire(key -> (key + " ").contains(" " + title + " "));
    }

    public void map(Ref<GameMap> map) {
        unfire(key -> key.startsWith("map " + map + " "));
        forgetVariables(name -> name.startsWith(map + "/"));
        if (!map.equals(world.mapRef())) {
            drawn(map).things().forEach(this::forget);
            world.archive().renew(map);
            return;
        }
        drawn(map).things().forEach(this::thing);
        world.zoneLayer().set(List.of());
        world.population()
                .setSummoned(Lists.without(
                        world.summoned(),
                        each -> world.actor(each.id())
                                .filter(Actor::travelsWithParty)
                                .isEmpty()));
        world.site().unmarkAllWorked();
        world.site().setTraces(MapTraces.NONE);
        world.site()
                .change(changes -> MapChanges.NONE
                        .withGone(world.heroes().stream()
                                .map(Actor::id)
                                .filter(changes.gone()::contains)
                                .toList())
                        .withSpawned(Lists.without(
                                changes.spawned(),
                                placed -> !progress.saga().departed().contains(placed.id()))));
        new Restaging(resolution).restage();
        Displacement.gather(world, world.map().start());
        Travel.arrive(resolution);
    }
}
