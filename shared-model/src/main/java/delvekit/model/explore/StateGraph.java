package delvekit.model.explore;

import delvekit.model.content.map.GameMap;
import delvekit.model.core.Address;
import delvekit.model.core.Lazy;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.GameModule;
import delvekit.model.rules.RollTrace;
import delvekit.model.state.GameState;
import delvekit.model.world.World;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The games that can be reached from one, as far as a goal tells them apart, and the errands between them. It is searched breadth
 * first. An errand is played once for each state of its {@link LocalFacts}, and its result is carried over to the other games, so
 * most rooms are never played at all.
 */
final class StateGraph {
    /**
     * What one search goes by.
     *
     * @param thorough it fights and loots everything on its way, as most players do
     * @param reached all that any search has come upon
     */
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

    /** An errand has depended on more than its local facts, so nothing that was carried over can be trusted. */
    static final class NotLocal extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** What is so of a game, whatever has happened on other maps. */
    record Scene(Ref<GameMap> map, boolean atRest, boolean talking, GameState.Ending ending) {
        Scene(World world) {
            this(
                    world.mapRef(),
                    TransitionRunner.isAtRest(world),
                    world.progress().conversation().isPresent(),
                    world.progress().ending());
        }
    }

    final class Room {
        final Scene scene;
        final List<Passage> ways = new ArrayList<>();
        private final BitSet marks;
        private @Nullable Passage first;
        private @Nullable CommandTrail trail;

        private Room(BitSet marks, Scene scene) {
            this.marks = marks;
            this.scene = scene;
        }

        boolean isWon() {
            ExplorerGoal goal = setting.relevantFacts().goal;
            return goal.sort() == ExplorerGoal.Sort.QUEST
                    ? hasEnded(goal.id())
                    : !scene.talking() && scene.ending() == GameState.Ending.VICTORY;
        }

        boolean hasBegun(Object quest) {
            return markSets.has(marks, StateKey.begun(quest));
        }

        /** Whether a quest is done or failed, and nobody is talking. */
        boolean hasEnded(Object quest) {
            return !scene.talking() && markSets.has(marks, StateKey.ended(quest));
        }

        boolean isPlayed() {
            return trail != null;
        }

        /** It is played now, if it has not been. */
        CommandTrail trail() {
            Deque<Passage> unplayed = new ArrayDeque<>();
            for (Room room = this; room.trail == null && room.first != null; room = room.first.from()) {
                unplayed.push(room.first);
            }
            for (Passage way : unplayed) {
                TransitionRunner runner = errands.afterChores(play(way));
                require(markSets.of(runner.world()).equals(way.to().marks));
                way.to().trail = runner.trail();
            }
            return Objects.requireNonNull(trail);
        }
    }

    record Passage(Room from, Errand errand, Result result, Room to) {
        String label() {
            return errand.label() + (result.failing() ? ", and failing a check" : "");
        }
    }

    /**
     * @param place among the transitions of a game
     * @param results by the maps that it has gone through, and then by as much of the game as bears on those
     */
    record Errand(int place, String label, Address address, Map<Set<String>, Map<BitSet, List<Result>>> results) {}

    record Result(TransitionRunner.Luck luck, boolean failing, BitSet marks, Scene scene) {}

    final Setting setting;
    final List<Room> rooms = new ArrayList<>();
    private final GameModule module;
    private final Errands errands;
    private final MarkSets markSets;
    private final Map<BitSet, Room> known = new HashMap<>();
    private final Map<BitSet, List<Errand>> listed = new HashMap<>();
    private int expanded;

    /** @param local false to play every errand in every game */
    StateGraph(GameModule module, Setting setting, CommandTrail start, boolean local) {
        this.module = module;
        this.setting = setting;
        errands = new Errands(setting);
        markSets = new MarkSets(
                setting, local ? new LocalFacts(module, setting.relevantFacts())::bearsOn : (map, fact) -> true);
        TransitionRunner runner =
                new TransitionRunner(setting, start, Engine.world(module, start.state()), TransitionRunner.Luck.GOOD);
        runner.settle();
        arrive(runner);
    }

    private static void require(boolean foreseen) {
        if (!foreseen) {
            throw new NotLocal();
        }
    }

    /** Goes on until it is told to stop, or there is nothing left. */
    void search(BooleanSupplier enough, Runnable onRoom) {
        for (; !isComplete() && !enough.getAsBoolean(); expanded++) {
            if (!rooms.get(expanded).isWon()) {
                expand(rooms.get(expanded));
            }
            onRoom.run();
        }
    }

    boolean isComplete() {
        return expanded == rooms.size();
    }

    private void expand(Room room) {
        Lazy<World> world = new Lazy<>(() -> Engine.world(module, room.trail().state()));
        Lazy<List<Transition>> transitions = new Lazy<>(() -> TransitionFinder.of(setting, world.get()));
        List<Errand> open = listed.computeIfAbsent(
                markSets.within(room.marks, Set.of(room.scene.map().id())),
                unused -> IntStream.range(0, transitions.get().size())
                        .mapToObj(i -> new Errand(
                                i,
                                transitions.get().get(i).label(),
                                transitions.get().get(i).address(),
                                new HashMap<>()))
                        .toList());
        for (Errand errand : open) {
            Set<String> maps = errand.results().entrySet().stream()
                    .filter(each -> each.getValue().containsKey(markSets.within(room.marks, each.getKey())))
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .orElseGet(() -> learn(room, errand, world.get(), transitions.get()));
            for (Result result : errand.results()
                    .getOrDefault(maps, Map.of())
                    .getOrDefault(markSets.within(room.marks, maps), List.of())) {
                Room to = room(markSets.changed(room.marks, maps, result.marks()), result.scene());
                Passage way = new Passage(room, errand, result, to);
                to.first = to.first == null ? way : to.first;
                room.ways.add(way);
            }
        }
    }

    /** Chores that have been done in one game and not in another leave different lists. */
    private static Optional<Transition> among(List<Transition> transitions, Errand errand) {
        return errand.place() < transitions.size()
                        && transitions.get(errand.place()).label().equals(errand.label())
                ? Optional.of(transitions.get(errand.place()))
                : Lists.first(transitions, transition -> transition.label().equals(errand.label()));
    }

    /** Plays an errand, and gives the maps that it went through. */
    private Set<String> learn(Room room, Errand errand, World world, List<Transition> transitions) {
        Set<String> maps = new HashSet<>(Set.of(room.scene.map().id()));
        List<Result> results = new ArrayList<>();
        for (Transition transition : among(transitions, errand).stream().toList()) {
            for (TransitionRunner runner : errands.everyWay(transition, room.trail(), world)) {
                maps.addAll(runner.maps);
                if (!transition.chore()
                        || errands.matters(runner, setting.stateKey().of(world))) {
                    Room to = arrive(runner);
                    results.add(new Result(
                            runner.luck,
                            runner.draws.stream().anyMatch(drew -> drew.check() && drew.face() == 1),
                            to.marks,
                            to.scene));
                }
            }
        }
        require(Lists.all(
                results,
                result -> markSets.changed(room.marks, maps, result.marks()).equals(result.marks())));
        errand.results()
                .computeIfAbsent(maps, unused -> new HashMap<>())
                .put(markSets.within(room.marks, maps), results);
        return maps;
    }

    /** The room that an errand has come to, once the chores there are done. */
    private Room arrive(TransitionRunner arrived) {
        BitSet before = markSets.of(arrived.world());
        Room room = known.get(before);
        if (room == null) {
            TransitionRunner runner = errands.afterChores(arrived);
            room = room(runner.equals(arrived) ? before : markSets.of(runner.world()), new Scene(runner.world()));
            room.trail = room.first == null && room.trail == null ? runner.trail() : room.trail;
        }
        return room;
    }

    private Room room(BitSet marks, Scene scene) {
        return known.computeIfAbsent(marks, unused -> {
            rooms.add(new Room(marks, scene));
            return rooms.get(rooms.size() - 1);
        });
    }

    /** The very way, since its room may have been found by another. */
    TransitionRunner play(Passage way) {
        CommandTrail trail = way.from().trail();
        World world = Engine.world(module, trail.state());
        Transition transition =
                among(TransitionFinder.of(setting, world), way.errand()).orElseThrow(NotLocal::new);
        return errands.play(transition, trail, world, way.result().luck());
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
