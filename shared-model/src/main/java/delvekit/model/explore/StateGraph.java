package delvekit.model.explore;

import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.query.GameTime;
import delvekit.model.rules.RollTrace;
import delvekit.model.state.DiceOverrides;
import delvekit.model.state.MapState;
import delvekit.model.world.World;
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
final class StateGraph {
    private static final int MOST_LUCKS = 400;

    /** What one search goes by.
     * @param thorough it fights and loots everything on its way, as most players do
     * @param reached all that any search has come upon */
    record Setting(
            RelevantFacts relevantFacts,
            StateKey stateKey,
            SafeArea safeArea,
            boolean thorough,
            Set<ExplorerGoal> reached) {
        Setting(RelevantFacts relevantFacts, boolean thorough, Set<ExplorerGoal> reached) {
            this(relevantFacts, new StateKey(relevantFacts), new SafeArea(relevantFacts), thorough, reached);
        }

        void note(World world, Outcome.Done done) {
            ExplorerGoal.in(world).forEach(reached::add);
            done.traces().stream()
                    .filter(RollTrace.Entered.class::isInstance)
                    .forEach(trace ->
                            reached.add(ExplorerGoal.of(ExplorerGoal.Sort.NODE, ((RollTrace.Entered) trace).node())));
        }
    }

    static final class Room {
        final CommandTrail trail;
        final boolean won;
        /** The quests that are done or failed, once nobody is talking. */
        final List<ExplorerGoal> ended;

        final boolean atRest;
        final List<Passage> ways = new ArrayList<>();

        private Room(CommandTrail trail, World world, ExplorerGoal goal) {
            List<ExplorerGoal> met = world.progress().conversation().isEmpty()
                    ? ExplorerGoal.in(world).toList()
                    : List.of();
            this.trail = trail;
            won = met.contains(goal);
            ended = Lists.without(met, each -> each.sort() != ExplorerGoal.Sort.QUEST);
            atRest = TransitionRunner.isAtRest(world);
        }
    }

    /** @param trail the commands of this very way, since its room may have been found by another */
    record Passage(Room from, String label, Address address, CommandTrail trail, Room to) {}

    private record Attempt(Transition transition, TransitionRunner runner) {}

    final Setting setting;
    final List<Room> rooms = new ArrayList<>();
    private final GameModule module;
    private final Map<String, Room> known = new HashMap<>();
    private final Map<Room, List<Attempt>> owed = new HashMap<>();
    private int expanded;

    StateGraph(GameModule module, Setting setting, CommandTrail start) {
        this.module = module;
        this.setting = setting;
        TransitionRunner runner =
                new TransitionRunner(setting, start, Engine.world(module, start.state()), TransitionRunner.Luck.GOOD);
        runner.settle();
        enter(runner);
    }

    /** Goes on until it is told to stop, or there is nothing left. */
    void search(BooleanSupplier enough, Runnable onRoom) {
        for (; !isComplete() && !enough.getAsBoolean(); expanded++) {
            Room room = rooms.get(expanded);
            World world = Engine.world(module, room.trail.state());
            List<Attempt> attempts = new ArrayList<>(Objects.requireNonNullElse(owed.remove(room), List.of()));
            for (Transition transition : room.won ? List.<Transition>of() : TransitionFinder.of(setting, world)) {
                if (!transition.chore()) {
                    everyWay(
                            transition,
                            room.trail,
                            world,
                            new TransitionRunner.Luck(List.of(), transition.usualLuck()),
                            attempts);
                }
            }
            attempts.forEach(attempt -> room.ways.add(new Passage(
                    room,
                    attempt.transition().label() + luck(attempt.runner()),
                    attempt.transition().address(),
                    attempt.runner().trail(),
                    enter(attempt.runner()))));
            onRoom.run();
        }
    }

    private static String luck(TransitionRunner runner) {
        return runner.draws.stream().anyMatch(drew -> drew.check() && drew.face() == 1) ? ", and failing a check" : "";
    }

    boolean isComplete() {
        return expanded == rooms.size();
    }

    private void everyWay(
            Transition transition,
            CommandTrail trail,
            World world,
            TransitionRunner.Luck luck,
            List<Attempt> attempts) {
        TransitionRunner runner = new TransitionRunner(setting, trail, world, luck);
        transition.deed().accept(runner);
        if (runner.hasMoved()) {
            attempts.add(new Attempt(transition, runner));
        }
        for (int i = luck.faces().size();
                i < runner.draws.size() && setting.relevantFacts().facts.has(StateFacts.CHANCE);
                i++) {
            List<Integer> before = Lists.both(
                    luck.faces(), Collections.nCopies(i - luck.faces().size(), luck.usual()));
            for (int face = 1;
                    face <= DiceOverrides.BEST;
                    face += runner.draws.get(i).check() ? DiceOverrides.BEST - 1 : 1) {
                if (attempts.size() >= MOST_LUCKS) {
                    setting.relevantFacts().facts.doubts.add("more than " + MOST_LUCKS + " turns of luck at once");
                    return;
                }
                if (face != luck.usual()) {
                    everyWay(
                            transition,
                            trail,
                            world,
                            new TransitionRunner.Luck(Lists.plus(before, face), luck.usual()),
                            attempts);
                }
            }
        }
    }

    private String key(World world) {
        return setting.stateKey().of(world)
                + (TransitionRunner.isAtRest(world) ? "\n" + setting.safeArea().region(world) : "")
                + (setting.relevantFacts().facts.has(StateFacts.HOUR) ? "\n" + GameTime.hour(world) : "");
    }

    /** Finds the room that a scout has come to, once the chores there are done. One that turns out to matter is a way on from it instead. */
    private Room enter(TransitionRunner arrived) {
        String before = key(arrived.world());
        Room seen = known.get(before);
        if (seen != null) {
            return seen;
        }
        TransitionRunner runner = arrived;
        String likeness = setting.stateKey().of(runner.world());
        List<Attempt> branches = new ArrayList<>();
        for (Deque<Transition> chores = chores(runner.world()); !chores.isEmpty(); ) {
            List<Attempt> attempts = new ArrayList<>();
            everyWay(chores.remove(), runner.trail(), runner.world(), TransitionRunner.Luck.GOOD, attempts);
            TransitionRunner done =
                    attempts.isEmpty() ? runner : attempts.get(0).runner();
            if (!TransitionRunner.isAtRest(done.world())
                    || !setting.stateKey().of(done.world()).equals(likeness)) {
                branches.addAll(attempts);
            } else if (!progress(done.world()).equals(progress(runner.world()))) {
                runner = done;
                branches.clear();
                chores = chores(runner.world());
            }
        }
        World world = runner.world();
        CommandTrail trail = runner.trail();
        Room room = known.computeIfAbsent(runner.equals(arrived) ? before : key(world), unused -> {
            Room found = new Room(trail, world, setting.relevantFacts().goal);
            rooms.add(found);
            owed.put(found, branches);
            return found;
        });
        known.put(before, room);
        return room;
    }

    private Deque<Transition> chores(World world) {
        return new ArrayDeque<>(
                TransitionRunner.isAtRest(world)
                        ? Lists.without(TransitionFinder.of(setting, world), transition -> !transition.chore())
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
