package delvekit.model.rules;

import delvekit.model.content.Device;
import delvekit.model.content.Encounter;
import delvekit.model.content.GameMap;
import delvekit.model.content.Proviso;
import delvekit.model.content.Thing;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Same;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.Staging;
import delvekit.model.state.ActorState;
import delvekit.model.state.Changes;
import delvekit.model.state.Conjured;
import delvekit.model.state.MapState;
import delvekit.model.state.Summoned;
import delvekit.model.state.Traces;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The map that the party is on: what has been done to its things, and which of them exist just now. */
final class Site {
    /** Doors that have moved, containers emptied, levers pulled, traps made safe and regions entered. */
    private final NavigableSet<String> worked = new TreeSet<>();

    private final NavigableSet<String> found = new TreeSet<>();
    private final NavigableSet<String> unlocked = new TreeSet<>();
    private final Ref<GameMap> map;
    private Traces traces;
    private final GameModule module;
    private final GameMap drawn;
    private Changes changes;
    private GameMap authored;
    private GameMap present;
    private MapGround ground;

    Site(GameModule module, MapState state) {
        this.module = module;
        map = state.map();
        drawn = module.find(Kind.MAP, state.map()).orElseThrow();
        changes = state.changes();
        traces = state.traces();
        authored = changed();
        worked.addAll(state.opened());
        found.addAll(state.found());
        unlocked.addAll(state.unlocked());
        present = authored;
        ground = new MapGround(module, present, door -> door.startsOpen() != worked.contains(door.id()));
    }

    MapState record(List<ActorState> actors, List<Conjured> zones, List<Summoned> summoned) {
        return new MapState(
                map,
                authored.origin(),
                actors,
                List.copyOf(worked),
                List.copyOf(found),
                List.copyOf(unlocked),
                zones,
                summoned,
                changes,
                traces);
    }

    Ref<GameMap> map() {
        return map;
    }

    Traces traces() {
        return traces;
    }

    @Mutator
    void setTraces(Traces now) {
        traces = now;
    }

    /** Says whether that is news, as do the next two. */
    @Mutator
    boolean markWorked(String thing) {
        return worked.add(thing);
    }

    @Mutator
    boolean unmarkWorked(String thing) {
        return worked.remove(thing);
    }

    @Mutator
    boolean markFound(String thing) {
        return found.add(thing);
    }

    @Mutator
    void unmarkAllWorked() {
        worked.clear();
    }

    @Mutator
    void unlock(String thing) {
        unlocked.add(thing);
    }

    /** As if nobody had touched or found a thing. */
    @Mutator
    void forget(String thing) {
        Stream.of(worked, found, unlocked).forEach(ids -> ids.remove(thing));
    }

    boolean isFound(String thing) {
        return found.contains(thing);
    }

    boolean isUnlocked(String thing) {
        return unlocked.contains(thing);
    }

    Changes changes() {
        return changes;
    }

    /** It shows once the site is restaged. */
    @Mutator
    void change(UnaryOperator<Changes> change) {
        changes = change.apply(changes);
        authored = changed();
    }

    private GameMap changed() {
        return changes.equals(Changes.NONE)
                ? drawn
                : module.derive(
                        List.of(new Same(drawn, Changes.class), changes), GameMap.class, () -> changes.applyTo(drawn));
    }

    /** With what scripts have done to it, and all its things whether or not they exist just now. */
    GameMap authored() {
        return authored;
    }

    GameMap present() {
        return present;
    }

    MapGround ground() {
        return ground;
    }

    List<Device.Trap> armedTraps() {
        return Lists.without(ground.placement().all(Device.Trap.class), this::isOpened);
    }

    boolean isOpened(Thing thing) {
        return worked.contains(thing.id()) != (thing instanceof Thing.Door door && door.startsOpen());
    }

    /** A secret door or a trap that nobody has found. */
    boolean isHidden(Thing thing) {
        return !found.contains(thing.id()) && !isOpened(thing) && difficultyToFind(thing) > 0;
    }

    /** The things that the story may hide or bring on. */
    private record Changeable(List<Thing> things) {
        static Changeable of(GameMap map) {
            boolean lurkers = !map.all(Device.Fight.class).isEmpty();
            return new Changeable(map.things().stream()
                    .filter(thing -> !thing.when().isAlways()
                            || thing instanceof Device.Fight
                            || (lurkers && thing instanceof Thing.Figure)
                            || (thing instanceof Thing.Door door && door.secret() > 0))
                    .toList());
        }
    }

    static int difficultyToFind(Thing thing) {
        return thing instanceof Thing.Door door ? door.secret() : thing instanceof Device.Trap trap ? trap.search() : 0;
    }

    /**
     * Works out what exists, and says whether that has changed.
     *
     * @param busy things that stay for now whatever the story says
     */
    @Mutator
    boolean restage(Predicate<Proviso> holds, Predicate<Thing> busy) {
        List<Thing> changeable = module.derive(
                        new Same(authored, Changeable.class), Changeable.class, () -> Changeable.of(authored))
                .things();
        if (changeable.isEmpty() && present.equals(authored)) {
            return false;
        }
        Predicate<Thing> exists = thing -> thing.when().isAlways() || holds.test(thing.when());
        List<Device.Fight> fights = changeable.stream()
                .filter(Device.Fight.class::isInstance)
                .map(Device.Fight.class::cast)
                .toList();
        Set<Ref<Encounter>> lurking = fights.stream()
                .filter(fight -> fight.conceals() && fight.encounter().isSet() && exists.test(fight))
                .map(Device.Fight::encounter)
                .collect(Collectors.toSet());
        fights.stream().filter(this::isOpened).forEach(fight -> lurking.remove(fight.encounter()));
        Set<String> absent = changeable.stream()
                .filter(thing -> !((exists.test(thing)
                                && !(thing instanceof Thing.Figure figure && lurking.contains(figure.encounter())))
                        || busy.test(thing)))
                .map(Thing::id)
                .collect(Collectors.toSet());
        List<Thing.Door> hidden = changeable.stream()
                .filter(thing -> thing instanceof Thing.Door && !absent.contains(thing.id()) && isHidden(thing))
                .map(Thing.Door.class::cast)
                .toList();
        GameMap next = module.derive(
                List.of(new Same(authored, Site.class), absent, hidden),
                GameMap.class,
                () -> hidden.stream()
                        .reduce(
                                Staging.only(authored, thing -> !absent.contains(thing.id())),
                                Staging::disguised,
                                (first, last) -> last));
        if (next.equals(present)) {
            return false;
        }
        present = next;
        ground = new MapGround(module, present, this::isOpened);
        return true;
    }
}
