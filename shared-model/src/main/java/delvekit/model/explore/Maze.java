package delvekit.model.explore;

import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.module.GameModule;
import delvekit.model.rules.Engine;
import delvekit.model.rules.GameTime;
import delvekit.model.rules.Outcome;
import delvekit.model.rules.Trace;
import delvekit.model.rules.World;
import delvekit.model.state.MapState;
import delvekit.model.state.Rigging;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The games that can be reached from one, as far as a goal tells them apart, and the errands between them. It is searched breadth first. */
final class Maze {
    private static final int MOST_LUCKS = 400;

    /** What one search goes by.
     * @param thorough it fights and loots everything on its way, as most players do
     * @param reached all that any search has come upon */
    record Setting(Stakes stakes, Likeness likeness, Leeway leeway, boolean thorough, Set<Goal> reached) {
        Setting(Stakes stakes, boolean thorough, Set<Goal> reached) {
            this(stakes, new Likeness(stakes), new Leeway(stakes), thorough, reached);
        }

        void note(World world, Outcome.Done done) {
            Goal.in(world).forEach(reached::add);
            done.traces().stream()
                    .filter(Trace.Entered.class::isInstance)
                    .forEach(trace -> reached.add(Goal.of(Goal.Sort.NODE, ((Trace.Entered) trace).node())));
        }
    }

    static final class Room {
        final Trail trail;
        final boolean won;
        /** The quests that are done or failed, once nobody is talking. */
        final List<Goal> ended;

        final boolean atRest;
        final List<Passage> ways = new ArrayList<>();

        private Room(Trail trail, World world, Goal goal) {
            List<Goal> met =
                    world.progress().conversation().isEmpty() ? Goal.in(world).toList() : List.of();
            this.trail = trail;
            won = met.contains(goal);
            ended = Lists.without(met, each -> each.sort() != Goal.Sort.QUEST);
            atRest = Scout.isAtRest(world);
        }
    }

    /** @param trail the commands of this very way, since its room may have been found by another */
    record Passage(Room from, String label, Address address, Trail trail, Room to) {}

    private record Attempt(Errand errand, Scout scout) {}

    final Setting setting;
    final List<Room> rooms = new ArrayList<>();
    private final GameModule module;
    private final Map<String, Room> known = new HashMap<>();
    private final Map<Room, List<Attempt>> owed = new HashMap<>();
    private int expanded;

    Maze(GameModule module, Setting setting, Trail start) {
        this.module = module;
        this.setting = setting;
        Scout scout = new Scout(setting, start, Engine.world(module, start.state()), Scout.Luck.GOOD);
        scout.settle();
        enter(scout);
    }

    /** Goes on until it is told to stop, or there is nothing left. */
    void search(BooleanSupplier enough, Runnable onRoom) {
        for (; !isComplete() && !enough.getAsBoolean(); expanded++) {
            Room room = rooms.get(expanded);
            World world = Engine.world(module, room.trail.state());
            List<Attempt> attempts = new ArrayList<>(Objects.requireNonNullElse(owed.remove(room), List.of()));
            for (Errand errand : room.won ? List.<Errand>of() : Errands.of(setting, world)) {
                if (!errand.chore()) {
                    everyWay(errand, room.trail, world, new Scout.Luck(List.of(), errand.usualLuck()), attempts);
                }
            }
            attempts.forEach(attempt -> room.ways.add(new Passage(
                    room,
                    attempt.errand().label() + luck(attempt.scout()),
                    attempt.errand().address(),
                    attempt.scout().trail(),
                    enter(attempt.scout()))));
            onRoom.run();
        }
    }

    private static String luck(Scout scout) {
        return scout.draws.stream().anyMatch(drew -> drew.check() && drew.face() == 1) ? ", and failing a check" : "";
    }

    boolean isComplete() {
        return expanded == rooms.size();
    }

    private void everyWay(Errand errand, Trail trail, World world, Scout.Luck luck, List<Attempt> attempts) {
        Scout scout = new Scout(setting, trail, world, luck);
        errand.deed().accept(scout);
        if (scout.hasMoved()) {
            attempts.add(new Attempt(errand, scout));
        }
        for (int i = luck.faces().size();
                i < scout.draws.size() && setting.stakes().facts.has(Facts.CHANCE);
                i++) {
            List<Integer> before = Lists.both(
                    luck.faces(), Collections.nCopies(i - luck.faces().size(), luck.usual()));
            for (int face = 1; face <= Rigging.BEST; face += scout.draws.get(i).check() ? Rigging.BEST - 1 : 1) {
                if (attempts.size() >= MOST_LUCKS) {
                    setting.stakes().facts.doubts.add("more than " + MOST_LUCKS + " turns of luck at once");
                    return;
                }
                if (face != luck.usual()) {
                    everyWay(errand, trail, world, new Scout.Luck(Lists.plus(before, face), luck.usual()), attempts);
                }
            }
        }
    }

    private String key(World world) {
        return setting.likeness().of(world)
                + (Scout.isAtRest(world) ? "\n" + setting.leeway().region(world) : "")
                + (setting.stakes().facts.has(Facts.HOUR) ? "\n" + GameTime.hour(world) : "");
    }

    /** Finds the room that a scout has come to, once the chores there are done. One that turns out to matter is a way on from it instead. */
    private Room enter(Scout arrived) {
        String before = key(arrived.world());
        Room seen = known.get(before);
        if (seen != null) {
            return seen;
        }
        Scout scout = arrived;
        String likeness = setting.likeness().of(scout.world());
        List<Attempt> branches = new ArrayList<>();
        for (Deque<Errand> chores = chores(scout.world()); !chores.isEmpty(); ) {
            List<Attempt> attempts = new ArrayList<>();
            everyWay(chores.remove(), scout.trail(), scout.world(), Scout.Luck.GOOD, attempts);
            Scout done = attempts.isEmpty() ? scout : attempts.get(0).scout();
            if (!Scout.isAtRest(done.world())
                    || !setting.likeness().of(done.world()).equals(likeness)) {
                branches.addAll(attempts);
            } else if (!progress(done.world()).equals(progress(scout.world()))) {
                scout = done;
                branches.clear();
                chores = chores(scout.world());
            }
        }
        World world = scout.world();
        Trail trail = scout.trail();
        Room room = known.computeIfAbsent(scout.equals(arrived) ? before : key(world), unused -> {
            Room found = new Room(trail, world, setting.stakes().goal);
            rooms.add(found);
            owed.put(found, branches);
            return found;
        });
        known.put(before, room);
        return room;
    }

    private Deque<Errand> chores(World world) {
        return new ArrayDeque<>(
                Scout.isAtRest(world)
                        ? Lists.without(Errands.of(setting, world), errand -> !errand.chore())
                        : List.of());
    }

    /** What a chore that has come to something has changed. */
    private static List<Object> progress(World world) {
        MapState here = world.origin().here();
        return List.of(
                here.opened(),
                here.found(),
                world.standing().size(),
                world.progress().pack(),
                world.progress().gold(),
                world.heroes().stream().map(hero -> hero.sheet().level()).toList());
    }

    /** The rooms from which one that passes a test can be reached, each with its first passage on the shortest way there. */
    Map<Room, Optional<Passage>> leadingTo(Predicate<Room> target) {
        Map<Room, List<Passage>> into =
                rooms.stream().flatMap(room -> room.ways.stream()).collect(Collectors.groupingBy(Passage::to));
        Map<Room, Optional<Passage>> found = new HashMap<>();
        Deque<Room> open = new ArrayDeque<>(rooms.stream().filter(target).toList());
        open.forEach(room -> found.put(room, Optional.empty()));
        while (!open.isEmpty()) {
            into.getOrDefault(open.remove(), List.of()).stream()
                    .filter(way -> found.putIfAbsent(way.from(), Optional.of(way)) == null)
                    .forEach(way -> open.add(way.from()));
        }
        return found;
    }
}
