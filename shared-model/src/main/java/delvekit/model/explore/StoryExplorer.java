package delvekit.model.explore;

import delvekit.model.content.item.Item;
import delvekit.model.content.map.Door;
import delvekit.model.content.map.GameMap;
import delvekit.model.content.map.MapObject;
import delvekit.model.content.map.PlacedCreature;
import delvekit.model.content.scripting.ScriptHook;
import delvekit.model.content.story.Quest;
import delvekit.model.core.Address;
import delvekit.model.core.Lists;
import delvekit.model.core.Ref;
import delvekit.model.core.Words;
import delvekit.model.engine.Engine;
import delvekit.model.engine.Outcome;
import delvekit.model.module.Entry;
import delvekit.model.module.GameModule;
import delvekit.model.module.Kind;
import delvekit.model.playtest.Replay;
import delvekit.model.playtest.Timeline;
import delvekit.model.playtest.TriggerDiagnostics;
import delvekit.model.rules.command.Command;
import delvekit.model.rules.command.Interact;
import delvekit.model.rules.command.TesterCommand;
import delvekit.model.script.Builtin;
import delvekit.model.state.DiceOverrides;
import delvekit.model.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Asks whether a module can be finished, and what could go wrong on the way. It searches once for the ending, once for each quest, and once for whatever those have not come upon. */
public final class StoryExplorer {
    public static final int USUAL_LIMIT = 20_000;
    public static final int HIGHEST_LIMIT = 200_000;
    private static final long SEED = 1;

    /** In states: how far to look for what else a locked door keeps from the party. */
    private static final int LOOK_BEYOND = 200;
    /** More would hold too many games in memory. */
    private static final int AT_ONCE = Math.min(4, Runtime.getRuntime().availableProcessors());

    private final GameModule module;
    private final GameModule charted;
    private final int limit;
    private final Set<ExplorerGoal> reached = ConcurrentHashMap.newKeySet();
    private final Deque<StateGraph> due = new ArrayDeque<>();
    private final List<ExplorerFinding> findings = new CopyOnWriteArrayList<>();
    private FindingCauses causes;
    private final Set<String> unknowns = new LinkedHashSet<>();
    private final AtomicInteger states = new AtomicInteger();
    private volatile Optional<Replay> way = Optional.empty();
    private volatile boolean stuck;
    private volatile boolean cancelled;
    private volatile String doing = "";
    private volatile boolean local = true;
    private CompletableFuture<?> taking = CompletableFuture.completedFuture(null);

    /** @param limit the most states in one search */
    public StoryExplorer(GameModule module, int limit) {
        this.module = module;
        this.limit = limit;
        causes = new FindingCauses(module);
        // Fog changes nothing that can be done, and lifting it is most of what a walk costs.
        GameModule clear = module;
        for (Entry<GameMap> map : Lists.without(module.entries(Kind.MAP), Entry::isBroken)) {
            clear = clear.update(
                    Kind.MAP,
                    map.id(),
                    old -> old.withAtmosphere(old.atmosphere().withCharted(true)));
        }
        charted = clear;
    }

    public String progress() {
        return doing + ": " + Words.count(states.get(), "state");
    }

    /** What is not settled by then is unknown. */
    public void cancel() {
        cancelled = true;
    }

    /** What has been found so far, from any thread. */
    public ExplorationResult soFar() {
        return new ExplorationResult(
                way.isPresent()
                        ? ExplorationResult.Verdict.FINISHABLE
                        : stuck ? ExplorationResult.Verdict.STUCK : ExplorationResult.Verdict.UNKNOWN,
                List.copyOf(findings),
                List.of(),
                way,
                states.get());
    }

    /** Only the way to the ending, with no search for dead ends. Throws {@link BadInput} as {@link #run} does. */
    public Optional<Replay> findWay() {
        return surely(() -> {
            beginWithTheEnding();
            return awaitWay();
        });
    }

    private Optional<Replay> awaitWay() {
        try {
            taking.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
        return way;
    }

    /** Should an errand turn out to depend on more than was foreseen, it begins again and plays every one. */
    private <T> T surely(Supplier<T> search) {
        try {
            return search.get();
        } catch (StateGraph.NotLocal unforeseen) {
            // It may be failing too, and must not be left running.
            taking.exceptionally(failure -> null).join();
            local = false;
            due.clear();
            findings.clear();
            unknowns.clear();
            causes = new FindingCauses(module);
            states.set(0);
            stuck = false;
            return search.get();
        }
    }

    /** Plays every errand in every game, which is what the usual search must agree with. */
    StoryExplorer exhaustively() {
        local = false;
        return this;
    }

    boolean isLocal() {
        return local;
    }

    private StateGraph beginWithTheEnding() {
        Outcome.Done begun = Engine.start(charted, SEED);
        CommandTrail start = new CommandTrail(Optional.empty(), List.of(), begun.state());
        StateGraph ending = graph(ExplorerGoal.ENDING, start, false);
        ending.setting.note(Engine.world(charted, begun.state()), begun);
        doing = "Looking for the ending";
        search(
                ending,
                () -> reached.contains(ExplorerGoal.ENDING) && goal(ending).isPresent());
        Optional<CommandTrail> shortest = goal(ending);
        taking = CompletableFuture.runAsync(
                () -> way = shortest.map(found -> way(start, found)), work -> new Thread(work).start());
        return ending;
    }

    /** Throws {@link BadInput} if the module cannot be played at all. */
    public ExplorationResult run() {
        return surely(this::explore);
    }

    private ExplorationResult explore() {
        StateGraph ending = beginWithTheEnding();
        CommandTrail start = new CommandTrail(
                Optional.empty(), List.of(), Engine.start(charted, SEED).state());
        List<Ref<Quest>> quests = module.all(Kind.QUEST).entrySet().stream()
                .filter(quest ->
                        quest.getValue().stages().stream().anyMatch(stage -> stage.ending() != Quest.Ending.GOES_ON))
                .map(Map.Entry::getKey)
                .toList();
        // The search for the ending also tries every way through a quest that bears on it.
        List<Ref<Quest>> apart = Lists.without(
                quests, quest -> ending.setting.relevantFacts().facts.has(StateFacts.QUEST + quest));
        due.add(ending);
        apart.forEach(quest -> due.add(graph(ExplorerGoal.of(ExplorerGoal.Sort.QUEST, quest), start, false)));
        String sought = goal(ending).isPresent() ? "dead ends" : "the ending";
        boolean certain = settle(next(sought), sought, () -> false);
        awaitWay();
        Optional<CommandTrail> shortest = goal(ending);
        stuck = certain && shortest.isEmpty();
        if (shortest.isPresent()) {
            report(
                    ending,
                    DeadEnds.in(
                            ending,
                            StateGraph.Room::isWon,
                            ExplorerFinding.Sort.DEAD_END,
                            "the game can no longer be finished",
                            room -> true));
        }
        if (certain) {
            locks(ending);
        }
        if (certain && shortest.isEmpty()) {
            boolean written = !ScriptFlow.of(module).usesOf(Builtin.END_GAME).isEmpty();
            causes.missed(
                    ExplorerGoal.ENDING,
                    add(
                            ExplorerFinding.Sort.NO_ENDING,
                            written
                                    ? "No way leads to an ending. These steps go as far as any."
                                    : "No script ends the game. Add <<end_game>> to a conversation.",
                            Kind.MODULE.address(Kind.MODULE.name()),
                            furthest(ending)));
        } else if (shortest.isEmpty()) {
            doubt(ending, "No way to the ending was found");
        }
        quests.forEach(quest -> quest(quest, apart.contains(quest) ? next("the ends of the side quests") : ending));
        greetEveryone(ending);
        new AuthoredContent(module).forEach(reached, (goal, what, address) -> {
            StateGraph graph = graph(goal, start, false);
            if (settle(graph, what, () -> reached.contains(goal)) && !reached.contains(goal)) {
                causes.missed(
                        goal,
                        add(
                                ExplorerFinding.Sort.NEVER_REACHED,
                                Words.capital(what) + " is never reached.",
                                address,
                                nearest(graph, address)));
            } else if (!reached.contains(goal)) {
                doubt(graph, Words.capital(what) + " was not reached");
            }
        });
        return new ExplorationResult(
                soFar().verdict(), causes.linked(findings, reached), List.copyOf(unknowns), way, states.get());
    }

    /** Most of what bears on no quest is reached by a word or a look in passing, which spares a search for each. */
    private void greetEveryone(StateGraph graph) {
        doing = "Talking to everyone";
        // One game on each stretch of ground, since more of a map is open later on.
        Set<String> stretches = new HashSet<>();
        for (StateGraph.Room room : Lists.where(graph.rooms, each -> each.scene.atRest() && each.isPlayed())) {
            World world = Engine.world(charted, room.trail().state());
            boolean fresh = stretches.add(
                    world.mapRef() + " " + graph.setting.safeArea().region(world));
            for (MapObject thing : fresh ? world.map().things() : List.<MapObject>of()) {
                boolean unheard = Stream.concat(
                                thing.scripting().triggers().stream().map(ScriptHook::node),
                                thing instanceof PlacedCreature placed
                                        ? Stream.of(placed.conversation())
                                        : Stream.empty())
                        .anyMatch(node ->
                                node.isSet() && !reached.contains(ExplorerGoal.of(ExplorerGoal.Sort.NODE, node)));
                if (unheard
                        && !cancelled
                        && new Interact(SafeArea.leader(world).id(), thing.id())
                                .futility(world)
                                .isEmpty()) {
                    TransitionFinder.use(
                            new TransitionRunner(graph.setting, room.trail(), world, TransitionRunner.Luck.GOOD),
                            thing);
                }
            }
        }
    }

    private StateGraph graph(ExplorerGoal goal, CommandTrail from, boolean thorough) {
        return new StateGraph(
                charted, new StateGraph.Setting(new RelevantFacts(charted, goal), thorough, reached), from, local);
    }

    /** The first search that is due, made beside those that follow it. */
    private StateGraph next(String what) {
        doing = "Looking for " + what;
        if (!due.element().isComplete()) {
            due.stream().limit(AT_ONCE).toList().parallelStream().forEach(graph -> search(graph, () -> false));
        }
        return due.remove();
    }

    private void search(StateGraph graph, BooleanSupplier found) {
        graph.search(() -> cancelled || graph.rooms.size() > limit || found.getAsBoolean(), states::incrementAndGet);
    }

    /** Searches, and says whether all that is not found is impossible. */
    private boolean settle(StateGraph graph, String what, BooleanSupplier found) {
        doing = "Looking for " + what;
        search(graph, found);
        if (!graph.isComplete() && !found.getAsBoolean()) {
            unknowns.add(
                    cancelled
                            ? "The search was stopped."
                            : "The search for " + what + " stopped at its limit of " + Words.count(limit, "state")
                                    + ", which explore --limit raises."
                                    + (graph.setting.relevantFacts().facts.has(StateFacts.GOLD)
                                            ? " Something on the way to it costs gold, so every way of gaining and spending gold has to be tried."
                                            : ""));
        }
        return graph.isComplete() && graph.setting.relevantFacts().facts.doubts.isEmpty();
    }

    private void doubt(StateGraph graph, String claim) {
        if (graph.isComplete()) {
            unknowns.add(claim + ", but that rests on "
                    + String.join(", and on ", graph.setting.relevantFacts().facts.doubts) + ".");
        }
    }

    private static Optional<CommandTrail> goal(StateGraph graph) {
        return graph.rooms.stream().filter(StateGraph.Room::isWon).findFirst().map(StateGraph.Room::trail);
    }

    private static CommandTrail furthest(StateGraph graph) {
        return graph.rooms.get(graph.rooms.size() - 1).trail();
    }

    private static CommandTrail nearest(StateGraph graph, Address address) {
        return graph.rooms.stream()
                .filter(room ->
                        address.entry().equals(Kind.MAP.address(room.scene.map().id())))
                .reduce((first, last) -> last)
                .map(StateGraph.Room::trail)
                .orElseGet(() -> furthest(graph));
    }

    /** That of a player who fights and loots everything on the way, where there is one. It is proved by running it. */
    private Replay way(CommandTrail start, CommandTrail shortest) {
        StateGraph thorough = graph(ExplorerGoal.ENDING, start, true);

        thorough.search(
                () -> cancelled
                        || thorough.rooms.size() > limit
                        || goal(thorough).isPresent(),
                () -> {});
        Replay exact = replay(goal(thorough).orElse(shortest), "A way to the ending.");
        return Optional.of(exact.asTest(true))
                .filter(story -> story.run(module).fault().isEmpty())
                .orElse(exact);
    }

    private void report(StateGraph graph, List<DeadEnds.Slip> slips) {
        for (DeadEnds.Slip slip : graph.isComplete() ? slips : List.<DeadEnds.Slip>of()) {
            if (!graph.setting.relevantFacts().facts.doubts.isEmpty()) {
                doubt(graph, "There may be a dead end (" + slip.message().replaceFirst("\\.$", "") + ")");
            } else if (findings.stream()
                    .noneMatch(known -> known.address().equals(slip.address())
                            && known.sort() != ExplorerFinding.Sort.STRANDED_QUEST)) {
                add(slip.sort(), slip.message(), slip.address(), slip.trail());
            }
        }
    }

    private void quest(Ref<Quest> ref, StateGraph graph) {
        String name = module.of(Quest.class, ref);
        Predicate<StateGraph.Room> begun = room -> room.hasBegun(ref);
        Predicate<StateGraph.Room> ended = room -> room.hasEnded(ref);
        boolean certain = settle(graph, "the end of " + name, () -> false);
        report(
                graph,
                DeadEnds.in(
                        graph,
                        ended,
                        ExplorerFinding.Sort.STRANDED_QUEST,
                        "the quest " + name + " can neither be done nor fail",
                        begun));
        if (certain && graph.rooms.stream().noneMatch(ended)) {
            graph.rooms.stream()
                    .filter(begun)
                    .findFirst()
                    .ifPresent(room -> causes.missed(
                            ExplorerGoal.of(ExplorerGoal.Sort.QUEST, ref),
                            add(
                                    ExplorerFinding.Sort.STRANDED_QUEST,
                                    "The quest " + name + " can be begun, but never ended.",
                                    Kind.QUEST.address(ref.id()),
                                    room.trail())));
        }
    }

    /** Each locked door that the party comes to and never opens. Whether its key is behind it is tried by opening it for them. */
    private void locks(StateGraph ending) {
        module.all(Kind.MAP).forEach((ref, map) -> {
            for (Door door : Lists.without(
                    map.all(Door.class),
                    each -> !each.key().isSet()
                            || each.startsOpen()
                            || reached.contains(new ExplorerGoal(ExplorerGoal.Sort.THING, ref.id(), each.id())))) {
                Optional<TransitionRunner> there = ending.rooms.stream()
                        .filter(room -> room.scene.atRest() && room.scene.map().equals(ref))
                        .map(room -> new TransitionRunner(
                                ending.setting,
                                room.trail(),
                                Engine.world(charted, room.trail().state()),
                                TransitionRunner.Luck.GOOD))
                        .filter(runner -> TransitionFinder.approach(runner, door))
                        .findFirst();
                there.filter(unused -> !reached.contains(ExplorerGoal.of(ExplorerGoal.Sort.ITEM, door.key())))
                        .map(TransitionRunner::trail)
                        .ifPresent(trail -> lock(ref, door, trail));
            }
        });
    }

    private void lock(Ref<GameMap> map, Door door, CommandTrail before) {
        ExplorerGoal key = ExplorerGoal.of(ExplorerGoal.Sort.ITEM, door.key());
        Set<ExplorerGoal> beyond = new HashSet<>();
        GameModule unlocked = charted.update(
                Kind.MAP, map.id(), old -> old.with(door.withKey(Ref.none()).withLock(0)));
        StateGraph graph = new StateGraph(
                unlocked, new StateGraph.Setting(new RelevantFacts(unlocked, key), false, beyond), before, local);
        graph.search(() -> cancelled || graph.rooms.size() > limit || beyond.contains(key), () -> {});
        String name = "The door at " + door.at() + " on " + module.of(GameMap.class, map) + " needs "
                + module.of(Item.class, door.key());
        ExplorerFinding finding = add(
                beyond.contains(key) ? ExplorerFinding.Sort.KEY_BEHIND_DOOR : ExplorerFinding.Sort.LOCKED_DOOR,
                name
                        + (beyond.contains(key)
                                ? ", which can be had only by going through it."
                                : ", which the party can never get."),
                TriggerDiagnostics.address(module, map, door.id()),
                before);
        StateGraph onward = new StateGraph(
                unlocked,
                new StateGraph.Setting(new RelevantFacts(unlocked, ExplorerGoal.ENDING), true, beyond),
                before,
                local);
        onward.search(() -> cancelled || onward.rooms.size() > LOOK_BEYOND, () -> {});
        causes.locked(finding, beyond);
    }

    private ExplorerFinding add(ExplorerFinding.Sort sort, String message, Address address, CommandTrail trail) {
        ExplorerFinding finding = new ExplorerFinding(sort, message, address, replay(trail, message), "");
        findings.add(finding);
        return finding;
    }

    private Replay replay(CommandTrail trail, String note) {
        Timeline played = Timeline.of(module, Engine.start(module, SEED));
        for (Command command : Lists.plus(trail.all(), new TesterCommand.Rig(DiceOverrides.NONE))) {
            played = played.apply(module, command);
        }
        return Replay.of(module, played, note);
    }
}
