package delvekit.model.rules;

import delvekit.model.content.Device;
import delvekit.model.content.Encounter;
import delvekit.model.content.GameMap;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.module.Kind;
import delvekit.model.script.Node;
import delvekit.model.script.Step;
import delvekit.model.script.Story;
import delvekit.model.state.Changes;
import delvekit.model.state.Traces;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Takes back what play has done to one thing, fight, conversation or map. The party keeps what it gained. */
final class Rearming {
    private final Play play;
    private final World world;
    private final Progress progress;

    Rearming(Play play) {
        this.play = play;
        world = play.world();
        progress = world.progress();
    }

    /** One on the party's map. */
    void thing(String id) {
        drawn(world.mapRef()).thing(id).ifPresent(this::thing);
    }

    private GameMap drawn(Ref<GameMap> map) {
        return world.module().find(Kind.MAP, map).orElseThrow();
    }

    /** @param trigger a hook's key, or the id of a region on this map */
    void trigger(String trigger, boolean spent) {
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
    private void forget(Thing thing) {
        unfire(key -> key.startsWith(thing.id() + " "));
        forgetVariables(name -> name.startsWith(thing.id() + "/")
                || (thing instanceof Device.Lever lever && name.equals(lever.scriptName())));
        if (thing instanceof Thing.Figure figure) {
            forget(figure.encounter());
        }
    }

    private void forget(Ref<Encounter> encounter) {
        progress.forgetWon(encounter);
        unfire(key -> key.startsWith("encounter " + encounter + " "));
    }

    private void thing(Thing thing) {
        Site site = world.site();
        forget(thing);
        if (thing instanceof Device.Lever lever && world.isOpened(lever)) {
            site.authored().all(Thing.Door.class).stream()
                    .filter(door -> lever.doors().contains(door.id()))
                    .forEach(world::toggle);
        }
        site.forget(thing.id());
        Piles.replace(
                world, Lists.without(world.traces().piles(), pile -> !pile.id().equals(thing.id())), List.of());
        if (thing instanceof Thing.Figure figure
                && world.actor(figure.id()).filter(Actor::isHero).isEmpty()) {
            // Taking it off first drops the actor, so that it comes back from its definition.
            site.change(changes -> changes.without(figure.id()));
            world.restage();
            world.population().forget(figure.id());
            site.change(changes -> changes.restoring(figure.id()));
        }
    }

    private static boolean belongs(Thing thing, Ref<Encounter> encounter) {
        return (thing instanceof Thing.Figure figure && figure.encounter().equals(encounter))
                || (thing instanceof Device.Fight region && region.encounter().equals(encounter));
    }

    void encounter(Ref<Encounter> encounter) {
        forget(encounter);
        world.site().changes().spawned().stream()
                .filter(figure -> belongs(figure, encounter))
                .forEach(figure -> world.site().change(changes -> changes.without(figure.id())));
        drawn(world.mapRef()).things().stream()
                .filter(thing -> belongs(thing, encounter))
                .forEach(this::thing);
        world.archive().amend(record -> {
            List<Thing> members = world.module().find(Kind.MAP, record.map()).stream()
                    .flatMap(map -> Stream.<Thing>concat(map.things().stream(), record.changes().spawned().stream()))
                    .filter(thing -> belongs(thing, encounter))
                    .toList();
            members.forEach(this::forget);
            return record.without(members.stream().map(Thing::id).toList());
        });
    }

    /** The node and all that it leads to. */
    void conversation(String title) {
        Set<String> marks = new HashSet<>();
        for (Node node : world.module().program().reachedFrom(title)) {
            marks.addAll(List.of(node.title(), node.key()));
            for (Step step : node.steps()) {
                step.lines().forEach(line -> marks.add(line.id()));
                marks.addAll(step instanceof Step.Once once ? once.ids() : List.of());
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

    void map(Ref<GameMap> map) {
        unfire(key -> key.startsWith("map " + map + " "));
        forgetVariables(name -> name.startsWith(map + "/"));
        if (!map.equals(world.mapRef())) {
            drawn(map).things().forEach(this::forget);
            world.archive().renew(map);
            return;
        }
        drawn(map).things().forEach(this::thing);
        world.zoneLayer().set(List.of());
        world.population().setSummoned(List.of());
        world.site().unmarkAllWorked();
        world.site().setTraces(Traces.NONE);
        world.site()
                .change(changes -> new Changes(
                        world.heroes().stream()
                                .map(Actor::id)
                                .filter(changes.gone()::contains)
                                .toList(),
                        Lists.without(
                                changes.spawned(),
                                figure -> !progress.saga().departed().contains(figure.id())),
                        List.of()));
        new Restaging(play).restage();
        MakingRoom.gather(world, world.map().start());
        Party.arrive(play);
    }
}
