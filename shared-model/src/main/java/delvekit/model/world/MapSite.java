package delvekit.model.world;

import delvekit.model.content.encounter.Encounter;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.EncounterRegion;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.Lockable;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.OnEdge;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.map.Trap;
import delvekit.model.content.scripting.StoryCondition;
import delvekit.model.core.IdentityKey;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.grid.Square;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.module.MapGround;
import delvekit.model.module.StagedMap;
import delvekit.model.state.ActiveZone;
import delvekit.model.state.ActorState;
import delvekit.model.state.MapChanges;
import delvekit.model.state.MapState;
import delvekit.model.state.MapTraces;
import delvekit.model.state.SummonedCreature;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The map that the party is on: what has been done to its things, and which of them exist just now. */
public final class MapSite {
    private static final String TRAP = " trap";
    /** Doors that have moved, containers emptied, levers pulled, traps made safe and regions entered. */
    private final NavigableSet<String> worked = new TreeSet<>();

    private final NavigableSet<String> found = new TreeSet<>();
    private final NavigableSet<String> unlocked = new TreeSet<>();
    private final NavigableSet<String> locked = new TreeSet<>();
    private final Ref<GameMap> map;
    private MapTraces traces;
    private final GameModule module;
    private final GameMap drawn;
    private MapChanges changes;
    private GameMap authored;
    private GameMap present;
    private MapGround ground;

    MapSite(GameModule module, MapState state) {
        this.module = module;
        map = state.map();
        drawn = module.find(Kind.MAP, state.map()).orElseThrow();
        changes = state.changes();
        traces = state.traces();
        authored = changed();
        worked.addAll(state.opened());
        found.addAll(state.found());
        unlocked.addAll(state.unlocked());
        locked.addAll(state.locked());
        present = authored;
        ground = new MapGround(module, present, door -> door.startsOpen() != worked.contains(door.id()));
    }

    MapState record(List<ActorState> actors, List<ActiveZone> zones, List<SummonedCreature> summoned) {
        return new MapState(
                map,
                authored.origin(),
                actors,
                List.copyOf(worked),
                List.copyOf(found),
                List.copyOf(unlocked),
                List.copyOf(locked),
                zones,
                summoned,
                changes,
                traces);
    }

    Ref<GameMap> map() {
        return map;
    }

    MapTraces traces() {
        return traces;
    }

    @Mutator
    public void setTraces(MapTraces now) {
        traces = now;
    }

    /** Says whether that is news, as do the next two. */
    @Mutator
    public boolean markWorked(String thing) {
        return worked.add(thing);
    }

    @Mutator
    public boolean unmarkWorked(String thing) {
        return worked.remove(thing);
    }

    @Mutator
    public boolean markFound(String thing) {
        return found.add(thing);
    }

    /** For the trap on a door, which may be opened many times. */
    @Mutator
    public boolean markTrapSpent(String door) {
        return found.add(door + TRAP);
    }

    @Mutator
    public void unmarkAllWorked() {
        worked.clear();
    }

    @Mutator
    public void unlock(String thing) {
        unlocked.add(thing);
        locked.remove(thing);
    }

    @Mutator
    public void lock(String thing) {
        unlocked.remove(thing);
        locked.add(thing);
    }

    /** As if nobody had touched or found a thing. */
    @Mutator
    public void forget(String thing) {
        Stream.of(worked, found, unlocked, locked).forEach(ids -> ids.remove(thing));
        found.remove(thing + TRAP);
    }

    public boolean isFound(String thing) {
        return found.contains(thing);
    }

    /** Whether it is shut, with a lock that nobody has undone. */
    public boolean isLocked(MapObject thing) {
        return thing instanceof Lockable shut
                && (locked.contains(thing.id())
                        || (shut.hasLock() && !isOpened(thing) && !unlocked.contains(thing.id())));
    }

    public MapChanges changes() {
        return changes;
    }

    /** It shows once the site is restaged. */
    @Mutator
    public void change(UnaryOperator<MapChanges> change) {
        changes = change.apply(changes);
        authored = changed();
    }

    private GameMap changed() {
        return changes.equals(MapChanges.NONE)
                ? drawn
                : module.derive(
                        List.of(new IdentityKey(drawn, MapChanges.class), changes),
                        GameMap.class,
                        () -> changes.applyTo(drawn));
    }

    /** With what scripts have done to it, and all its things whether or not they exist just now. */
    public GameMap authored() {
        return authored;
    }

    GameMap present() {
        return present;
    }

    MapGround ground() {
        return ground;
    }

    /** The squares on both sides of a door, even a secret one, or of a ladder. */
    public List<Square> sidesOf(OnEdge thing) {
        return MapGround.sidesOf(module, thing instanceof Door door && isHidden(door) ? authored : present, thing);
    }

    public List<Trap> armedTraps() {
        return Lists.without(ground.placement().all(Trap.class), this::isOpened);
    }

    boolean isOpened(MapObject thing) {
        return worked.contains(thing.id()) != (thing instanceof Door door && door.startsOpen());
    }

    /** A secret door or a trap that nobody has found. */
    public boolean isHidden(MapObject thing) {
        return !found.contains(thing.id()) && !isOpened(thing) && difficultyToFind(thing) > 0;
    }

    /** The things that the story may hide or bring on. */
    private record Changeable(List<MapObject> things) {
        static Changeable of(GameMap map) {
            boolean lurkers = !map.all(EncounterRegion.class).isEmpty();
            return new Changeable(map.things().stream()
                    .filter(thing -> !thing.when().isAlways()
                            || thing instanceof EncounterRegion
                            || (lurkers && thing instanceof PlacedCreature)
                            || (thing instanceof Door door && door.secret() > 0))
                    .toList());
        }
    }

    public static int difficultyToFind(MapObject thing) {
        return thing instanceof Door door ? door.secret() : thing instanceof Trap trap ? trap.search() : 0;
    }

    /**
     * Works out what exists, and says whether that has changed.
     *
     * @param busy things that stay for now whatever the story says
     */
    @Mutator
    boolean restage(Predicate<StoryCondition> holds, Predicate<MapObject> busy) {
        List<MapObject> changeable = module.derive(
                        new IdentityKey(authored, Changeable.class), Changeable.class, () -> Changeable.of(authored))
                .things();
        if (changeable.isEmpty() && present.equals(authored)) {
            return false;
        }
        Predicate<MapObject> exists = thing -> thing.when().isAlways() || holds.test(thing.when());
        List<EncounterRegion> fights = changeable.stream()
                .filter(EncounterRegion.class::isInstance)
                .map(EncounterRegion.class::cast)
                .toList();
        Set<Ref<Encounter>> lurking = fights.stream()
                .filter(region -> region.conceals() && region.encounter().isSet() && exists.test(region))
                .map(EncounterRegion::encounter)
                .collect(Collectors.toSet());
        fights.stream().filter(this::isOpened).forEach(region -> lurking.remove(region.encounter()));
        Set<String> absent = changeable.stream()
                .filter(thing -> !((exists.test(thing)
                                && !(thing instanceof PlacedCreature placed && lurking.contains(placed.encounter())))
                        || busy.test(thing)))
                .map(MapObject::id)
                .collect(Collectors.toSet());
        List<Door> hidden = changeable.stream()
                .filter(thing -> thing instanceof Door && !absent.contains(thing.id()) && isHidden(thing))
                .map(Door.class::cast)
                .toList();
        GameMap next = module.derive(
                List.of(new IdentityKey(authored, MapSite.class), absent, hidden),
                GameMap.class,
                () -> hidden.stream()
                        .reduce(
                                StagedMap.only(authored, thing -> !absent.contains(thing.id())),
                                (staged, door) -> StagedMap.disguised(module, staged, door),
                                (first, last) -> last));
        if (next.equals(present)) {
            return false;
        }
        present = next;
        ground = new MapGround(module, present, this::isOpened);
        return true;
    }
}
